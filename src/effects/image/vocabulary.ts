import { corners, squareCorners, WORDS } from '../common-words';
import type { Vocabulary } from '../vocabulary';
import type { spec } from './spec';

export const vocabulary: Vocabulary<typeof spec> = {
  whole: {
    words:
      'loader, loading, placeholder, shimmer, pattern, image, picture, photo, 加载 图片 图 照片 图案 占位图',
    color: 'colors',
    speed: { speed: 1 },
    strength: { strength: 1 },
    contrast: { strength: 1 },
    saturation: { strength: 0.9 },
    softness: { strength: -1 },
    warmth: { palette: ['ocean', 'ember'] },
    size: { pixelScale: 1 },
    density: { pixelScale: -1 },
    length: { revealDuration: 1 },
    roundness: { radius: 1 },
    jitter: { speed: 1, strength: 0.8 },
    clutter: { strength: 1, speed: 1 },
    nature: { preset: 'pixels-organic' },
  },
  parts: [
    corners,
    { words: WORDS.color, color: 'colors', amount: { strength: 1 } },
    {
      words:
        'pixel, cell, block, tile, square, grid, mosaic, grain, dot, 像素 像素块 格子 方块 方格 马赛克 颗粒 网格 色块 块',
      presence: { preset: ['sweep-gradient', 'pixels-organic'] },
      amount: { pixelScale: -1 },
      size: { pixelScale: 1 },
      spread: { pixelScale: 1 },
      strength: { strength: 1 },
    },
    {
      words: `reveal, transition, resolve, fade in, pop in, snap in, appear, unveil, come in, (image|picture|photo) (show|appear|come) (up|in|),
        show (image|picture|photo), to (show|come) (up|in|through), 显现 揭示 显影 过渡 出现 出来 出图 浮现 显示 揭晓`,
      amount: { revealDuration: 1 },
      speed: { revealDuration: -1 },
      jitter: { revealDuration: -1 },
    },
    {
      words:
        'background, (card|background) (color|colour), card (background|), backdrop, bg, base, 背景 背景色 底色 卡片 卡片背景',
      color: 'cardBg',
      amount: { cardBg: 1 },
    },
  ],
  traits: [
    squareCorners,
    {
      moves: { pixelScale: 1 },
      more: 'blocky, pixelated, pixelate, retro, 8 bit, lo fi, low res, minecraft, 像素化 复古 颗粒感 像素感',
      less: '(high|hi) res, fine grained, 细密',
    },
  ],
  names: { revealDelay: 'delay, wait, 延迟 等待' },
  options: {
    preset: {
      'pixels-organic': 'ridge, 有机',
      'pixels-mechanic': 'mechanical, digital, techy, technical, robotic, 机械 机械感 数码',
      'sweep-gradient': '(smooth|simple|plain|soft|) (gradient|wash|sweep), 渐变 扫光 扫过',
    },
    palette: {
      preset: '银色',
      ocean: WORDS.ocean,
      ember: `sunset, 余烬 炭火 日落, ${WORDS.fire}`,
      mono: `grey, gray, 灰色, ${WORDS.mono}`,
    },
    revealDirection: {
      scatter: 'random (order|direction), randomly, 随机顺序 散开',
      down: 'from top (down|), top (to bottom|down), downward, 从上(往下|到下|向下|) 自上而下 向下 从顶部',
      up: 'from (bottom|below) (up|), bottom (to top|up), upward, 从下(往上|到上|向上|) 自下而上 向上 从底部',
      right: 'from left, (from|) left to right, rightward, 从左(往右|到右|向右|) 向右',
      left: 'from right, (from|) right to left, leftward, 从右(往左|到左|向左|) 向左',
      outward:
        'from (center|centre|middle) (out|), (center|centre|inside) out, radial, 从(中心|中间)(向外|往外|) 由内而外 向外',
    },
  },
};
