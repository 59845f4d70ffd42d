import { WORDS } from '../common-words';
import type { Vocabulary } from '../vocabulary';
import type { spec } from './spec';

export const vocabulary: Vocabulary<typeof spec> = {
  whole: {
    words: 'metal, material, finish, surface, shimmer, flow, slide, 金属 材质 表面 流动 流光',
    color: 'colors',
    speed: { speed: 1 },
    strength: { strength: 1 },
    shine: { strength: 1, softness: -1 },
    contrast: { strength: 1, softness: -1 },
    softness: { softness: 1, strength: -0.5 },
    saturation: { dispersion: 1 },
    warmth: { preset: ['silver', 'gold'] },
    size: { shaderScale: 1 },
    thickness: { ring: 1, relief: 1 },
    width: { ring: 1, shaderScale: 0.9 },
    density: { shaderScale: -1 },
    depth: { relief: 1 },
    roundness: { variant: ['button', 'circle'], relief: 1 },
    waviness: { distortion: 1 },
    jitter: { distortion: 1, softness: -1, speed: 0.6 },
    response: { interactive: true },
    luxury: { strength: -1, speed: -0.8, dispersion: -0.8 },
    formality: { preset: 'silver', strength: -1, speed: -1, dispersion: -0.8 },
  },
  parts: [
    { words: WORDS.color, color: 'colors', amount: { dispersion: 1 } },
    {
      words:
        'ring, border, outline, stroke, edge, rim, frame, line, 环 圆环 边框 描边 边 圈 边缘 金属环 金属圈 线',
      amount: { ring: 1 },
      thickness: { ring: 1 },
      brightness: { strength: 1 },
      softness: { softness: 1 },
    },
    {
      words: 'band, stripe, pattern, streak, texture, highlight, 条纹 纹理 纹路 图案 花纹 光带 高光',
      amount: { shaderScale: -1 },
      size: { shaderScale: 1 },
      spread: { shaderScale: 1 },
      strength: { strength: 1 },
      softness: { softness: 1 },
    },
    {
      words: `${WORDS.glow}, (周围|外面|外圈|外围)光`,
      presence: { disableGlow: false },
      amount: { strength: 1, disableGlow: false },
    },
    {
      words:
        'reflection, reflect, spill, (cast|throw|spill) light, light (on|onto) (neighbor|neighbour), 反射 反光 倒影',
      presence: { disableReflection: false },
      amount: { disableReflection: false },
    },
    { words: WORDS.pointer, amount: { interactive: true } },
  ],
  traits: [
    { moves: { interactive: true }, more: WORDS.following, less: WORDS.ignoring },
    {
      moves: { strength: 1, softness: -1 },
      more: 'metallic, mirror, mirror like, reflective, 金属感 镜面 金属质感',
      less: 'brushed, 拉丝',
    },
    {
      moves: { distortion: 1 },
      more: 'liquid, liquidy, fluid, molten, melty, turbulent, 液态 流动感 液体 熔化',
    },
    {
      moves: { disableReflection: false },
      excess: 'light up (neighbor|neighbour|next to|around|beside|nearby)',
    },
    { moves: { relief: 1 }, more: 'emboss, puffy, inflate, dome, raised, bevel, 凸 凸起 鼓 浮雕' },
  ],
  names: {
    dispersion: `${WORDS.fringes}, iridescence`,
    angle: 'direction, tilt, rotate, 角度 方向',
    distortion: '扭曲 扭曲度',
  },
  options: {
    variant: {
      button: 'pill, cta, 按钮 胶囊',
      circle: 'circular, (round|icon|circle|circular) button, 圆形 圆形按钮 圆',
      badge: 'tag, chip, filled, (filled|solid) (shape|surface), 徽章 徽标 标签 角标 填充',
      text: 'lettering, letter, headline, heading, title, word, typography, wordmark, 文字 文本 标题 字',
      logo: 'brand mark, emblem, icon, 标志 商标 图标',
    },
    preset: {
      chromatic:
        'iridescent, holographic, holo, rainbow, colorful, colourful, pearlescent, 彩色 炫彩 幻彩 彩虹 镭射 虹彩',
      silver: `chrome, mercury, 水银, steel, stainless, platinum, aluminium, aluminum, titanium, 银 银色 白银 铬 钢 不锈钢 铂金 镀铬, ${WORDS.mono}`,
      gold: 'golden, gilded, 金 金色 黄金 土豪金 镀金 鎏金',
    },
  },
};
