import { corners, squareCorners, WORDS } from './common-words';
import type { glowParams } from './glow';
import type { RangeParam } from '../params/spec';
import type { Vocabulary } from './vocabulary';

type GlowSpec = ReturnType<typeof glowParams> & { strength: RangeParam; radius: RangeParam };

/** What Beam and Voice share. */
export const glowVocabulary = {
  whole: {
    words: 'light, lighting, card, box, input, 光 光效 灯光 光线 卡片 输入框',
    color: 'colors',
    strength: { strength: 1 },
    brightness: { brightness: 1 },
    saturation: { saturation: 1 },
    warmth: { colorVariant: ['ocean', 'sunset'] },
    contrast: { brightness: 1, saturation: 0.6 },
    roundness: { radius: 1 },
    softness: { strength: -1, glowSize: 1, strokeOpacity: -0.6, brightness: -0.5 },
  },
  parts: [
    corners,
    {
      words: WORDS.color,
      color: 'colors',
      amount: { saturation: 1 },
      brightness: { brightness: 1, saturation: 0.5 },
      depth: { saturation: 1, brightness: -0.6 },
      softness: { saturation: -1, brightness: -0.5 },
      speed: { hueRange: 1 },
    },
    {
      words: WORDS.glow,
      amount: { bloomOpacity: 1, glowSize: 0.8, strength: 0.6 },
      presence: { bloomOpacity: 1 },
      strength: { strength: 1, bloomOpacity: 1 },
      brightness: { brightness: 1, bloomOpacity: 0.8 },
      size: { glowSize: 1 },
      softness: { glowSize: 1, strength: -0.5, bloomOpacity: -0.5 },
    },
    {
      words:
        'bloom, outer glow, outside glow, spill, 外发光 外光晕 外光 (外面|外围|外圈|外部|外侧|周围)(那圈|那层|)光',
      amount: { bloomOpacity: 1 },
      size: { glowSize: 1 },
    },
    {
      words: `edge, stroke, outline, rim, (thin|crisp|sharp|hard|fine|edge|border) (line|stroke|outline), hairline, 1px line,
        描边 边线 细线 轮廓 轮廓线 边缘 边框线 细边`,
      amount: { strokeOpacity: 1 },
    },
  ],
  traits: [
    squareCorners,
    {
      moves: { staticColors: false, hueRange: 1 },
      name: `(color|colour|hue) (drift|shifting|changes|changing|cycle|cycling|variation|variety|animation|range),
        (drift|changing|cycle|shifting|vary|animate) (color|colour|hue), (variation|variety|drift|movement) (in|of) (color|colour|hue), 变色 颜色变化 色彩变化 色相变化 色相范围 颜色漂移 色相漂移`,
      more: '(color|colour|hue) (from|to|) (drift|shifting|changing|cycle|wander|vary), wander',
      excess:
        '(color|colour|hue) keep (drift|shift|change|cycle|wander), 颜色(一直|老是|老|总是|总|)(在|会|)(变来变去|乱变) 颜色(一直|老是|老|总是|总)(在|)变',
      least: `(static|fixed|constant|exact|steady|freeze|lock|fix|pin) (color|colour|hue),
        (color|colour|hue) (static|fixed|constant|exact|stay put), 固定(颜色|色彩|色相) 颜色固定 锁定颜色 静态颜色 颜色(别|不要)(再|一直|老|老是|总)变 颜色(别|不要)(再|一直|老|)(变来变去|变化|乱变)`,
    },
    { moves: { colorVariant: 'colorful', saturation: 1 }, more: 'colorful, colourful, 彩色 多彩' },
  ],
  names: {
    innerOpacity:
      'inner (glow|light|layer|fill|color|colour|), inside (glow|), wash, interior, (bleed|leak|spill) (in|into|inside|inward), 内发光 内光 内侧 内部 内层 里面 内光晕',
    hueShift: 'hue, (shift|rotate|turn|offset) hue, hue (rotation|offset), 色相 色相偏移',
  },
  options: {
    colorVariant: {
      colorful:
        'colorful, rainbow, multicolor, multicolour, multicolored, multicoloured, spectrum, rgb, 彩色 彩虹 多彩 五彩 七彩 炫彩 缤纷',
      mono: WORDS.mono,
      ocean: WORDS.ocean,
      sunset: `sunrise, dusk, golden hour, ember, 日落 夕阳 晚霞 黄昏 落日 日出, ${WORDS.fire}`,
      forest: 'jungle, nature, woodland, leafy, earthy, eco, botanical, 森林 森系 丛林 草木 大自然',
      candy: 'bubblegum, cotton candy, sweet, sugary, 糖果 马卡龙 甜美 少女',
      ice: 'icy, frost, frosty, arctic, glacier, winter, wintry, snow, 冰 冰雪 冰川 冰霜 冰蓝 冬天 冰冷',
      gold: 'golden, 金 金色 黄金 土豪金',
      custom: 'custom (palette|color|colour), 自定义',
    },
  },
} satisfies Vocabulary<GlowSpec>;
