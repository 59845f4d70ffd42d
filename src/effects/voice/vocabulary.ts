import { WORDS } from '../common-words';
import { glowVocabulary as glow } from '../glow-vocabulary';
import type { Vocabulary } from '../vocabulary';
import type { spec } from './spec';

export const vocabulary: Vocabulary<typeof spec> = {
  whole: {
    ...glow.whole,
    words: `${glow.whole.words}, voice, sound, audio, volume, mic, microphone, speech, speak, talk, word, syllable, someone,
      visualizer, visualiser, waveform, lobe, 声音 语音 音量 麦克风 说话 讲话 波形 声波 人声`,
    speed: { flow: 1, attack: -0.8, release: -0.8, processingDuration: -0.8 },
    size: { scale: 1 },
    height: { reach: 1 },
    width: { spread: 1 },
    spread: { spread: 1 },
    thickness: { bandWidth: 1, lineWidth: 1, dotSize: 1 },
    density: { dotGap: -1, lineGap: -1 },
    response: { sensitivity: 1, attack: -0.6 },
    waviness: { distortion: 1, texture: 1 },
    bounce: { reach: 1, release: -1 },
    jitter: { release: -1, attack: -1, threshold: -0.6, sensitivity: 0.5, texture: 0.6 },
    motion: { sensitivity: 1, reach: 1, flow: 0.6 },
    turnabout: { flow: 'flip' },
    energy: { strength: 1, sensitivity: 1, reach: 0.8, release: -0.6, flow: 0.5 },
  },
  parts: [
    ...glow.parts.map((part) =>
      part.words === WORDS.glow ? { ...part, height: { reach: 1 }, width: { spread: 1 } } : part,
    ),
    {
      words: `silence, silent, idle, at rest, resting, (nobody|no one|noone) (is|) (talk|speak|say), (when|while|if) (is|room is|) quiet,
        (not|isnt|arent) (even|) (talk|speak|say), no (sound|audio|input|speech|voice), standby, waiting, (until|unless) (someone|somebody|i|im|you|youre|user|they|theyre) (is|am|are|) (speak|talk|start|say), (stop|finish|done) (talk|speak), quiet room, between (sentence|phrase), (in|during) pause,
        (没|没有|无)人(在|)(说话|讲话|出声) (不|没)(在|)(说话|讲话|出声) 没(有|)声音 安静(时|的时候) 静音 空闲 待机 静默 无声`,
      mention: { threshold: 1, idle: -0.8 },
      amount: { idle: 1 },
      strength: { idle: 1 },
      brightness: { idle: 1 },
      energy: { idle: 1 },
      speed: { breathe: -1 },
      jitter: { threshold: -1 },
    },
    {
      words: `noise, (background|room|ambient|fan) (noise|sound|hum|chatter), hum, hiss, keyboard, typing, fan, air (con|conditioning|conditioner), traffic, (picks|picking) up,
        fridge, chatter, cough, (sets|setting|goes) off, set off by, triggered by,
        noisy (room|office|place|environment|cafe), (every|any) (little|tiny|small|) (sound|noise), (slightest|smallest|tiniest|faintest) (sound|noise), false trigger,
        噪音 噪声 杂音 底噪 环境音 背景音 键盘声 空调 误触发 (一点|一点点|有点)(声音|动静|响动)(它|)就 嘈杂 环境 周围 房间 办公室`,
      mention: { threshold: 1 },
    },
    {
      words: `whisper, (quiet|soft|low) (voice|speech|speaker|talker|sound|mic), (speak|talk) (soft|quiet), (mic|microphone|voice|input) is (pretty|very|really|too|quite|bit|) (quiet|low|weak|soft), (have|need) to (shout|yell),
        小声 轻声 悄悄话 声音小 低语 大声(喊|说话|)才`,
      mention: { sensitivity: 1, threshold: -0.6 },
    },
    {
      words: 'wave, peak, crest, 波峰 波浪',
      amount: { reach: 1 },
      width: { spread: 1 },
      length: { release: 1 },
    },
    {
      words: 'breath, breathing, pulse, 呼吸',
      amount: { idle: 1 },
      speed: { breathe: -1 },
      length: { breathe: 1 },
    },
    {
      words: 'rise, onset, 起音 上升 启动',
      amount: { attack: 1 },
      speed: { attack: -1 },
      height: { reach: 1 },
    },
    {
      words:
        'decay, fall, drop, (fall|drop|settle|sink) back (down|), (after|once) (i|you|someone|they|user) (stop|finish) (talk|speak|), collapse, fade (out|away|), fall off, falloff, settle, die (down|away|out), tail, 回落 衰减 释放 尾音 拖尾 余晖 余韵 消退 落 落下 下落 降下 消失',
      amount: { release: 1 },
      speed: { release: -1 },
      softness: { release: 1 },
    },
    { words: 'flow, drift, 流动 流速', amount: { flow: 1 }, speed: { flow: 1 } },
    {
      words: 'ridge, band, top line, line on top, ribbon, 光带 亮带 脊线 顶部的线',
      amount: { bandStrength: 1 },
      thickness: { bandWidth: 1 },
      width: { bandWidth: 1 },
    },
    {
      words: WORDS.dots,
      amount: { dotGap: -1 },
      size: { dotSize: 1 },
      spread: { dotGap: 1 },
      roundness: { dotShape: ['square', 'round'] },
    },
    {
      words: WORDS.lines,
      amount: { lineGap: -1 },
      size: { lineWidth: 1 },
      thickness: { lineWidth: 1 },
      strength: { lineWidth: 1 },
      spread: { lineGap: 1 },
    },
    {
      words: 'sheet, surface, dome, horizon, terrain, 曲面 表面',
      amount: { surfaceHeight: 1 },
      roundness: { surfaceCurve: 1 },
      depth: { surfaceCurve: 1 },
    },
    {
      words:
        'processing, thinking, loading, sweep, (processing|thinking|travelling|traveling) beam, 处理 处理中 思考 思考中 加载 加载中',
      presence: { processing: true },
      amount: { processing: true },
      speed: { processingDuration: -1 },
      spread: { processingTravel: 1 },
    },
  ],
  traits: [
    ...glow.traits,
    {
      moves: { attack: -1, release: -0.8 },
      more: 'snappy, (as soon as|the moment|the second) (i|someone|you|user|they) (start|talk|speak), right away, straight away, instant, immediate, keep up, in sync, (react|respond) (more|) (fast|quick|sooner), (fast|quick) (response|reaction|to react), 跟手 及时 (反应|响应)(再|更|)快',
      less: '(react|respond) (more|) slow, slow (response|reaction), (反应|响应)(再|更|)慢',
      lack: 'lag, laggy, lag behind, latency, delay, late, (behind|after) (voice|speech|audio|sound), out of sync, sluggish, slow to (react|respond|start), 延迟 滞后 跟不上 慢半拍 (反应|响应)(太|有点|好)慢',
    },
    {
      moves: { release: 1 },
      more: 'linger, sustain, (hang|stick) around, (hold|stay|last) (up|) long, stay (up|on|lit), 停留 持久',
      lack: '(die|vanish|disappear|collapse|cut|drop) (off|out|) (instant|moment|second|minute|as soon as) (i|you|they|someone) (stop|finish) (talk|speak|)',
    },
    {
      moves: { sensitivity: 1 },
      excess:
        'maxed out, clip, pegged, (hit|at) (ceiling|roof|top), top out, overreact, go (crazy|wild|nuts|mad), 爆表',
      lack: '(barely|hardly|doesnt) (move|budge|lift|register|rise|do anything), (几乎|都)不动',
    },
    {
      moves: { reach: 1 },
      name: 'amplitude, swing, 幅度 振幅',
      excess: '(covering|covers|hides|hiding|swallows) (half|most|), takes up (half|most), 挡 盖住',
    },
    { moves: { dotGap: 1, lineGap: 1 }, name: 'gap, spacing, 间距 间隔 间隙' },
    { moves: { flow: 'flip' }, more: 'reverse (flow|direction|), 反向' },
    { moves: { flow: { to: -48 } }, more: 'leftward, (to|flow|drift) left, 向左 往左' },
    { moves: { flow: { to: 48 } }, more: 'rightward, (to|flow|drift) right, 向右 往右' },
  ],
  names: {
    ...glow.names,
    sensitivity: 'gain, 灵敏度 敏感度 增益',
    threshold: 'threshold, gate, noise (floor|threshold), 阈值 门限 噪声门 噪音门',
    coreLight:
      'white (centre|center|middle|part|spot|bit|area), hot spot, hotspot, core, (centre|center) light, 白芯 白光 核心 中心 白色核心',
    bandAberration: WORDS.fringes,
    bend: 'arch, curve, 弯曲 弧度',
    gravity: '重力',
    texture: '纹理',
    seeThrough: 'wireframe, x ray, 透视',
  },
  options: {
    ...glow.options,
    type: {
      default: 'chat (box|input), (prompt|text) box, 聊天框',
      pill: 'capsule, dynamic island, 胶囊 药丸 灵动岛',
      mobile: 'iphone, smartphone, 手机 移动端',
    },
    look: {
      glow: '光晕 发光',
      dots: 'dot, dotted, particle, dot (matrix|grid), 点 点阵 圆点 粒子 点状',
      lines: '线 线条 线状',
    },
    dotShape: { round: '圆形', square: 'pixel, 方形 方点 方块 像素' },
    linePattern: {
      rows: 'horizontal, 横线 横向 水平',
      columns: 'vertical, up and down, 竖线 纵向 竖向 垂直',
      grid: 'mesh, 网格 格子',
    },
  },
};
