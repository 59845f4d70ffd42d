import type { Subject, Trait, Words } from './vocabulary';

/** Words that the vocabularies of several effects use. */
export const WORDS = {
  color:
    'color, colour, coloring, colouring, palette, (color|colour) scheme, tone, 颜色 色彩 配色 色调 色板 色系 色',
  glow: 'glow, glowy, halo, aura, haze, glare, 光晕 辉光 发光 光芒 晕光 光圈 泛光',
  dots: 'dot, point, bead, speck, 点 圆点 点点 点阵 小点 小圆点 颗粒',
  lines: 'line, stroke, wire, 线 线条',
  shadow: 'shadow, drop shadow, 阴影 投影 影子 暗部',
  pointer: 'pointer, cursor, mouse, hover, 鼠标 光标 指针 悬停',
  following: `interactive, magnetic, (follow|track|watch|chase|look at|stare at|react to|respond to|lean to|lean toward|attracted to)
    (pointer|cursor|mouse|hover), (pointer|cursor|mouse) (tracking|following|follow|interaction), interaction, interactivity,
    交互 互动 (跟随|跟着|追踪|看着|盯着|响应|追着|跟)(鼠标|光标|指针) (鼠标|光标)(跟随|交互|互动)`,
  ignoring: 'ignore (pointer|cursor|mouse|hover), (忽略|不理|无视)(鼠标|光标)',
  fringes: `fringe, fringing, aberration, chromatic aberration, (color|colour|rainbow) (fringe|fringing|split|edge|separation),
    rgb (split|shift), prism, prismatic, 色散 色差 彩边 彩色边缘 色边 彩虹边`,
  mono: `monochrome, monochromatic, greyscale, grayscale, black and white, b&w, colorless, colourless, neutral,
    (no|without|remove) (color|colour), 单色 黑白 灰度 无彩色 中性色 (不要|去掉|没有)(颜色|色彩|彩色)`,
  ocean: 'sea, underwater, marine, aquatic, watery, oceanic, 海洋 海 大海 深海 海水 海蓝',
  fire: 'fire, fiery, flame, lava, autumn, autumnal, 火 火焰 火热 岩浆 秋天 秋日',
} satisfies Record<string, Words>;

export const corners = {
  words: 'corner, radius, (corner|border) radius, rounding, 圆角 圆角半径 半径 角 边角 倒角',
  amount: { radius: 1 },
  roundness: { radius: 1 },
  softness: { radius: 1 },
  spread: { radius: 1 },
} satisfies Subject;

export const squareCorners = {
  moves: { radius: { to: 0 } },
  more: '(square|squared|sharp|hard) corner, corner square, 直角',
} satisfies Trait;
