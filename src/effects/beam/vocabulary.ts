import { glowVocabulary as glow } from '../glow-vocabulary';
import type { Vocabulary } from '../vocabulary';
import type { spec } from './spec';

export const vocabulary: Vocabulary<typeof spec> = {
  whole: {
    ...glow.whole,
    words: `${glow.whole.words}, beam, border, border beam, shimmer, spin, rotate, rotation, travel, orbit, wrap, 光束 流光 边框 光带 转 旋转 转动 跑 流动`,
    presence: { active: true },
    speed: { duration: -1 },
    size: { glowSize: 1 },
    length: { length: 1, glowSx: 1 },
    height: { spikes: 1, glowSy: 1 },
    width: { glowSize: 1, glowSx: 0.8 },
    thickness: { glowSize: 1, strokeOpacity: 0.8 },
    depth: { glowSize: 1, innerOpacity: 1 },
    jitter: { duration: -1, hueRange: 0.6 },
    turnabout: { reverse: 'flip' },
    energy: { duration: -1, strength: 1 },
  },
  parts: [
    ...glow.parts,
    {
      words:
        'duration, loop, lap, cycle, period, pass, revolution, (loop|cycle|lap) time, 时长 周期 持续时间 时间 一圈 每圈 循环',
      amount: { duration: 1 },
    },
    { words: 'tail, trail, streak, comet, arc, coverage, 拖尾 尾巴 光尾', amount: { length: 1 } },
    { words: 'spike, ray, spiky, flare, 尖刺 刺 尖峰 射线 光刺 毛刺', amount: { spikes: 1 } },
    {
      words: 'pulse, breath, breathing, 脉冲 呼吸 脉动',
      amount: { glowBoost: 1 },
      size: { glowSx: 1, glowSy: 1 },
      width: { glowSx: 1 },
      height: { glowSy: 1 },
      depth: { glowSy: 1 },
    },
  ],
  traits: [
    ...glow.traits,
    {
      moves: { reverse: true },
      more: 'reverse (direction|), backward, (anti|counter) clockwise, anticlockwise, counterclockwise, (flip|change|switch) direction, (go|run|spin|travel|rotate|turn) (in|) (other|opposite) (way|direction), 反向 反转 逆时针 倒着 反着转 换个方向',
      less: 'clockwise, forward, 顺时针 正向',
    },
  ],
  names: { ...glow.names, glowBoost: 'glow boost', active: '激活' },
  options: {
    ...glow.options,
    size: {
      md: 'medium, (full|whole) border, (around|round) (whole|entire) (border|card), (go|run|travel) (around|round) (border|card), all way (around|round), 环绕 绕圈 中号',
      sm: 'small (type|variant|version|button), 按钮 小号',
      line: 'underline, bottom (line|edge|only|), 线 线条 线形 底线 底部 底边 下划线 直线',
      'pulse-inner':
        'pulse, pulsate, breathe, throb, heartbeat, (pulse|breathe) (inside|inward), (inward|inside) pulse, 脉冲 呼吸 呼吸灯 (内|向内|往里|里)(侧|部|面|圈|)(脉冲|呼吸)',
      'pulse-outside':
        '(pulse|breathe|glow|radiate) (on|) (outside|outward|out), (outward|outside|external) pulse, outward, (外|向外|往外)(侧|部|面|圈|)(脉冲|呼吸|扩散) 向外 往外',
    },
  },
};
