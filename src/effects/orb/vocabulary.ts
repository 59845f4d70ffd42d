import { WORDS } from '../common-words';
import type { Vocabulary } from '../vocabulary';
import type { spec } from './spec';

const gravity = {
  presence: { gravity: true },
  amount: { gravityPull: 1 },
  response: { gravity: true, gravityPull: 1 },
};

const band = { amount: { bandWidth: 1 }, speed: { spin: 1 }, waviness: { wobble: 1 } };

export const vocabulary: Vocabulary<typeof spec> = {
  whole: {
    words:
      'orb, sphere, ball, spinner, loader, indicator, icon, agent, ai, assistant, 球 球体 小球 圆球 图标 转 旋转 转动 正在',
    color: 'ink',
    speed: { speed: 1 },
    size: { size: 1 },
    amount: { dots: 1 },
    strength: { dotSize: 1, dots: 0.6, ghostOpacity: 0.8, scanDim: 0.8 },
    brightness: { ink: 1, ghostOpacity: 0.8, scanDim: 0.8, dotSize: 0.5 },
    softness: { dotSize: -1, speed: -0.8 },
    thickness: { dotSize: 1, lineWidth: 1, bandWidth: 1 },
    width: { bandWidth: 1, spread: 1 },
    spread: { spread: 1, turns: -1, dots: -0.8 },
    warmth: { ink: ['#5cb8ff', '#ff9f43'] },
    waviness: { wobble: 1 },
    jitter: { speed: 1, wobble: 0.8 },
    response: { gravity: true, gravityPull: 1 },
    energy: { speed: 1, wobble: 0.6, signals: 0.6 },
    clutter: { dots: 1, particles: 0.8, signals: 0.8, speed: 0.5 },
    luxury: { speed: -1, dotSize: -1 },
  },
  parts: [
    { words: WORDS.color, color: 'ink', amount: { ink: 1 } },
    {
      words: WORDS.dots,
      color: 'ink',
      amount: { dots: 1 },
      size: { dotSize: 1 },
      strength: { dotSize: 1 },
      brightness: { ink: 1 },
      spread: { dots: -1, spread: 0.8 },
    },
    {
      words: 'particle, electron, satellite, 粒子',
      amount: { particles: 1, dots: 0.6 },
      strength: { dotSize: 1, ghostOpacity: -0.8 },
      size: { dotSize: 1 },
    },
    {
      words:
        'orbit, orbit (ring|line|path), track, path, trail, ghost, ghost (orbit|ring|dot|trail), 轨道 轨迹 残影',
      amount: { ghostOpacity: 1 },
    },
    {
      words: 'scan, sweep, meridian, scan line, scanner, 扫描 扫描线 扫',
      amount: { scanSpeed: 1 },
      speed: { scanSpeed: 1 },
      strength: { scanDim: -1 },
      contrast: { scanDim: -1 },
    },
    {
      words: 'globe, unlit (dot|part|side|), background (dot|globe), 地球 背景球 底球',
      amount: { scanDim: 1 },
      size: { size: 1 },
    },
    {
      words: `${WORDS.lines}, link, connection, edge, 连线 连接线 链接`,
      amount: { linkThreshold: 1 },
      length: { linkThreshold: 1 },
      thickness: { lineWidth: 1 },
      width: { lineWidth: 1 },
      size: { lineWidth: 1 },
      strength: { lineWidth: 1 },
    },
    { words: 'node, 节点', amount: { dots: 1 }, size: { dotSize: 1 }, spread: { spread: 1 } },
    { words: 'strand, twist, coil, 螺旋 圈数 缠绕 股', amount: { turns: 1 }, spread: { turns: -1 } },
    { ...band, words: 'band, sash, ribbon, 带子 丝带 飘带 环带' },
    { ...band, words: 'ring, 环', amount: { bandWidth: 1, ghostOpacity: 1 } },
    { words: 'spin, rotate, rotation, 自转', amount: { spin: 1 }, speed: { speed: 1, spin: 0.9 } },
    {
      ...gravity,
      spread: { gravityReach: 1 },
      words: 'gravity, pull, attraction, magnet, magnetism, 引力 重力 吸引 吸引力 吸附 磁力',
    },
    { ...gravity, words: WORDS.pointer, mention: { gravity: true } },
  ],
  traits: [{ moves: { gravity: true }, more: WORDS.following, less: WORDS.ignoring }],
  names: {
    accent:
      'accent (color|colour), highlight (color|colour|), second (color|colour), 强调色 点缀色 高亮色 辅助色 高亮',
    ink: 'ink (color|colour), 墨色 主色',
    signals: 'pulse, packet, traffic, 信号 脉冲',
    wobble: 'wave, 波浪 波动',
  },
  options: {
    state: {
      working: 'processing, loading, thinking, busy, in progress, 工作 处理 加载 思考 运行 忙',
      searching:
        'search, scanning, looking (for|up), look up, lookup, browsing, researching, finding, 搜索 搜 查找 检索 查询 寻找 搜寻',
      solving:
        'solve, think hard, problem, reasoning, computing, calculating, figuring (out|), rubik, rubiks, 解题 求解 解决 推理 运算 计算 魔方 解谜',
      listening: 'listen, hearing, recording, voice input, 听 聆听 倾听 收听 监听 录音',
      connecting: 'connect, network, syncing, constellation, graph, neural, 连接 联网 网络 同步 星座',
      weaving: 'weave, braid, helix, dna, knitting, 编织 交织 双螺旋',
      composing:
        'compose, writing, typing, drafting, generating, replying, 创作 撰写 写作 作曲 生成 输入 编写 构思 写',
      breathing: 'breathe, idle, resting, waiting, standby, 呼吸 待机 空闲 等待 休息',
      shaping: 'morph, designing, 塑形 变形 成形 塑造',
    },
    shape: {
      cycle: 'all (three|3|) shape, (cycle|rotate) (through|) shape, 循环 轮流 轮换',
      circle: 'circular, 圆形 圆圈 圆',
      triangle: 'triangular, 三角 三角形',
      square: 'box, rectangle, 方形 正方形 方块 四边形 方',
    },
  },
};
