import { WORDS } from '../common-words';
import type { Vocabulary } from '../vocabulary';
import type { spec } from './spec';

export const vocabulary: Vocabulary<typeof spec> = {
  whole: {
    words: 'blob, shape, item, bubble, card, button, 形状 按钮 卡片 小球 气泡 元素',
    color: 'fill',
    speed: { morphDuration: -1, moveSpringiness: 1 },
    strength: { blur: 1, meltBlur: 1, moveStretch: 0.6, bendVertical: 0.8, bendHorizontal: 0.8 },
    brightness: { fill: 1 },
    warmth: { fill: ['#5cb8ff', '#ff9f5c'] },
    contrast: { contrast: 1, meltContrast: 1 },
    softness: { contrast: -1, meltContrast: -1, blur: 0.6, meltBlur: 0.6 },
    shine: { gloss: 1 },
    roundness: { blur: 1, meltBlur: 1 },
    depth: { shadow: 1, gloss: 0.6 },
    thickness: { blur: 1, meltBlur: 1 },
    spread: { morphSpread: 1, meltReach: 1 },
    size: { morphSpread: 1, meltReach: 1 },
    length: { morphDuration: 1, moveTrail: 1 },
    bounce: {
      morphEasing: ['Smooth', 'Bouncy'],
      morphAnticipation: 1,
      moveWobble: 1,
      moveSpringiness: 1,
      bendVertical: 1,
      bendHorizontal: 1,
    },
    waviness: { waviness: 1, meltWarp: 1 },
    jitter: { morphEasing: ['Smooth', 'Bouncy'], moveWobble: 1, waviness: 0.8, meltWarp: 1, bendContent: 1 },
    response: { moveSpringiness: 1, morphDuration: -1 },
    energy: {
      morphDuration: -1,
      morphEasing: ['Smooth', 'Bouncy'],
      moveWobble: 1,
      bendVertical: 1,
      meltWarp: 1,
      waviness: 0.5,
    },
    luxury: {
      morphEasing: 'Smooth',
      morphDuration: 0.8,
      moveWobble: -1,
      bendContent: -1,
      meltWarp: -1,
      waviness: -0.8,
    },
    formality: { morphEasing: 'Smooth', blur: -1, moveWobble: -1, meltWarp: -1, waviness: -0.8 },
  },
  parts: [
    {
      words: `${WORDS.color}, fill, 填充 填充色`,
      color: 'fill',
      amount: { fill: 1 },
      softness: { meltFade: 1, fill: 1 },
    },
    {
      words: 'menu, open, opening, (fan|pop|come|fly) out, 菜单 展开 弹出',
      amount: { morphSpread: 1 },
      speed: { morphDuration: -1 },
      length: { morphDuration: 1 },
      spread: { morphSpread: 1 },
    },
    {
      words: 'slider, thumb, knob, handle, 滑块 滑杆',
      amount: { moveStretch: 1 },
      speed: { moveSpringiness: 1 },
      waviness: { moveWobble: 1 },
      bounce: { moveSpringiness: 1, moveWobble: 1 },
    },
    {
      words: 'bend, bow, flex, flexible, floppy, bendy, curve, 弯曲 弯 弯折',
      amount: { bendVertical: 1, bendHorizontal: 1 },
    },
    {
      words: 'content, text, sway, 内容 文字',
      amount: { bendContent: 1 },
      waviness: { bendContent: 1 },
      jitter: { bendContent: 1 },
    },
    { words: 'spring, 弹簧', amount: { moveSpringiness: 1 }, spread: { moveSpringiness: -1 } },
    {
      words: 'melt, melty, 融化 熔化',
      amount: { meltBlur: 1, meltReach: 1 },
      spread: { meltReach: 1 },
      depth: { meltReach: 1 },
    },
    { words: 'edge, outline, 边缘 轮廓', amount: { rim: 1 }, softness: { contrast: -1, meltContrast: -1 } },
    {
      words: 'goo, blur, neck, bridge, fusion, 模糊度 粘性 黏性 粘度 黏度 粘连',
      amount: { blur: 1, meltBlur: 1 },
    },
    {
      words: 'wobble, jiggle, 晃动 抖动 摇晃 晃',
      amount: { moveWobble: 1, waviness: 1, meltWarp: 1 },
      bounce: { moveWobble: 1, waviness: 1, meltWarp: 1 },
    },
    { words: WORDS.shadow, amount: { shadow: 1 }, brightness: { shadow: -1 } },
  ],
  traits: [
    {
      moves: { blur: 1, meltBlur: 1 },
      name: 'liquidity, viscosity, stickiness, 液态感 流动感 液体感',
      more: `liquid, liquidy, gooey, goopy, gloopy, fluid, sticky, viscous, slimy, syrupy, blobby, runny, watery, lava lamp,
        (merge|stick|blend|fuse|join|melt|cling) together, merge, cling, 液态 液体 水 流体 史莱姆 粘 黏 粘稠 黏稠 黏糊 融合 (粘|黏|连|融)在一起`,
      less: 'solid, distinct, separate, 分明 独立',
    },
    { moves: { moveWobble: 1, waviness: 1, meltWarp: 1 }, more: 'wobbly, jiggly' },
    {
      moves: { moveSpringiness: 1, morphDuration: -1 },
      more: 'keep up, catch up, (follow|track) (thumb|pointer|cursor|finger|) (more|) (tight|close), 跟手',
      lack: 'lag, lag behind, fall behind, 跟不上 滞后',
    },
    { moves: { morphEasing: 'Snappy', morphDuration: -1, moveSpringiness: 1 }, more: 'snappy, 干脆 利落' },
    {
      moves: { morphStagger: 1 },
      more: 'one (by|after) (one|another|other), one at time, in (sequence|turn), sequential, cascade, 依次 逐个 一个一个 一个接一个 错开 错落',
      least:
        '(all|) at once, (out|open|appear|move|all) together, (pop|fan|come) out together, (at|) same time, simultaneous, in unison, 同时 一起',
    },
  ],
  names: {
    morphDuration: '时长 时间 持续时间',
    morphEasing: '缓动',
    morphStagger: 'delay, (delay|gap|wait) between (item|button|), 延迟 间隔 交错',
    morphAnticipation: 'wind up, windup, dip, 预备 蓄力 预备动作',
    moveStretch: 'stretchy, 拉伸',
    moveTrail: 'tail, drop, droplet, 拖尾 尾巴 尾迹',
    bendVertical:
      '(bend|bow) (more|) (vertically|up and down), vertical, (垂直|上下|纵向|竖直)(方向|)(弯曲|弯|)',
    bendHorizontal:
      '(bend|bow) (horizontally|sideways), horizontal, sideways, (水平|左右|横向)(方向|)(弯曲|弯|)',

    meltFade: 'transition, 过渡 渐隐',
    meltWarp: 'buckle, 变形',
    meltMarbling: 'marble, swirl, swirly, mix, 大理石 大理石纹 纹理 混色',
    meltGravity: 'drip, drippy, sag, droop, 重力 下垂 下坠 滴落 滴 往下(滴|流|坠)',
    rim: 'border, stroke, 描边 边框 内描边',
    gloss: 'highlight, 高光',
  },
  options: {
    effect: {
      morph: 'menu, fab, 菜单',
      move: 'slider, thumb, move (effect|demo|mode), 滑块 移动',
      bend: 'drag, (dragged|draggable) card, 弯曲 拖拽 拖动',
      melt: 'fuse, (two|2) card, 融化 熔化 两张卡片',
    },
    morphEasing: { Bouncy: '(弹性|弹跳)缓动', Smooth: '平滑 (平滑|顺滑)缓动', Snappy: '干脆' },
  },
};
