import type { Mood, Quality, ScaleWords } from '../../../../effects/vocabulary';

export const QUALITY_WORDS: Readonly<Partial<Record<Quality, ScaleWords>>> = {
  amount: { name: 'amount, number, count, quantity, 数量 个数 数目' },
  strength: {
    name: 'strength, intensity, power, presence, visibility, emphasis, 强度 力度 存在感 可见度 程度 幅度',
    more: `strong, strengthen, intense, intensify, bold, powerful, prominent, visible, noticeable, notice, easy to (see|spot|notice|make out), obvious,
      pronounced, apparent, present, loud, heavy, harder, too hard, stand out, pop, punchy, punch, oomph, emphasize,
      emphasise, accentuate, assertive, confident, forceful, potent, conspicuous, 剧烈 有力 给力 显著 凸显 鲜活, exaggerate, (crank|amp|pump|ramp|kick) up, 强 加强 增强 强烈 强化 明显 显眼 醒目
      突出 重 猛 狠 厉害 抢眼 夸张 看得清 看得见 清楚 用力`,
    less: `weak, weaken, subtle, faint, gentle, delicate, discreet, understated, subdued, restrained, quiet,
      low key, unobtrusive, mild, modest, light touch, (tone|dial|knock) (down|back), (pull|scale|rein|hold) back, rein in,
      (back|ease) off, take edge off, take down (notch|peg), ease up, (blend|fade|recede|sit) (in|into) (background|), recede, hint of, whisper of, (less|lower) key, inconspicuous, unassuming, barely there, tamer, quiet down,
      弱 减弱 削弱 弱化 低调 含蓄 克制 收敛 内敛 轻 轻微 微妙 淡 淡化 若隐若现 隐约 收一收 收着 收`,
    excess: `overpowering, overpower, overwhelming, overwhelm, overdone, overkill, over top, in (your|my) face,
      aggressive, obnoxious, intrusive, heavy handed, dominate, dominant, shout, scream, shouty, excessive,
      (steal|hog|draw|grab|take|pull) (all|too much|) (attention|focus|show) (from|away|),
      (compete|fight|clash) (with|for), upstage, (quite|bit|very|too) full on, like (rendering|) (bug|glitch|mistake|artifact|artefact), extreme, over (the|) top, cover (up|) (text|content), 刺激 过火 碍眼 挡住 遮住 盖过 压过, 喧宾夺主 抢戏 抢镜 抢风头 抢注意力 突兀 用力过猛 浮夸 张扬 高调 扎眼`,
    lack: `invisible, imperceptible, unnoticeable, (barely|hardly|cant|cannot|can not|dont|couldnt|scarcely)
      (even|really|) (see|notice|tell|make out|spot), (barely|hardly) (visible|noticeable|show|register), (is|its|are) (barely|hardly) there,
      (hard|difficult|tough|impossible|struggle) to (see|notice|spot|tell|make out), lost, drown (out|),
      disappear, vanish, easy to miss, (nobody|no one) (will|would|) notice, timid, wimpy, anemic, feeble,
      underwhelming, no impact, 看不(见|到|清|出|清楚|出来) 看不太(见|到|清|出|清楚|出来) 注意不到 没(有|)存在感 不起眼 不见了`,
  },
  opacity: {
    name: 'opacity, alpha, 不透明度 透明度',
    more: 'opaque, solid, 不透明 实',
    less: 'transparent, transparency, translucent, see through, sheer, fade, 透明 半透明 通透 透',
  },
  brightness: {
    name: 'brightness, luminosity, luminance, exposure, lightness, 亮度 明度 明暗',
    more: 'bright, brighten, lighter, lighten, luminous, light up, lit up, 发亮 点亮, radiant, brilliant, 亮 明亮 提亮 加亮 浅',
    less: 'dark, darken, dim, 暗 压暗 昏暗',
    excess: `blinding, glaring, dazzling, blown out, too hot, overexposed, (hurt|burn|strain|hard on|tire) eye, eye (strain|searing),
      eye hurt, 刺眼 晃眼 闪瞎 亮瞎 过曝 伤眼 眼睛(疼|痛|累)`,
    lack: 'murky, dingy, underexposed, 暗淡 黯淡 暗沉 黑乎乎',
  },
  saturation: {
    name: 'saturation, chroma, vibrance, vibrancy, 饱和度 纯度 彩度 鲜艳度',
    more: 'saturate, vivid, vibrant, rich, colorful, colourful, juicy, 饱和 鲜艳 艳 艳丽 浓 浓郁 鲜明 鲜亮 饱满',
    less: 'desaturate, unsaturated, mute, pastel, pale, greyer, grayer, dusty, 素 素雅 淡雅 莫兰迪 粉彩 去饱和',
    excess:
      'oversaturated, garish, loud color, loud colour, radioactive, lurid, gaudy, clown, 辣眼睛 艳俗 花里胡哨',
    lack: 'washed out, wash out, faded, drab, dull, muddy, greyish, grayish, bleached, 发灰 灰蒙蒙 灰扑扑 褪色 寡淡 发白',
  },
  warmth: {
    name: 'warmth, temperature, 色温',
    more: 'warm, warm up, hot, cozy, cosy, toasty, 暖 温暖 暖色 暖色调 暖和 温馨',
    less: 'cooler, cool (down|tone|color|colour|palette|hue|shade), too cool, cold, chilly, 冷 冷色 冷色调 清冷 清凉 凉',
  },
  contrast: { name: 'contrast, 对比 对比度 反差', more: 'contrasty' },
  shine: {
    name: 'shine, gloss, sheen, polish, lustre, luster, 光泽 光泽度 光泽感',
    more: 'shiny, glossy, polished, gleam, sparkle, sparkly, lustrous, glassy, wet, 闪亮 闪耀 光亮 油亮 锃亮 亮晶晶 抛光',
    less: 'matte, matt, satin, frosted, 哑光 亚光 磨砂 雾面',
  },
  softness: {
    name: 'softness, 柔和度 柔度',
    more: 'soft, soften, diffuse, blurry, blur, hazy, fuzzy, feather, misty, 柔 柔和 柔化 柔软 软 模糊 朦胧 虚 虚化 羽化',
    less: 'sharp, sharpen, crisp, crispy, defined, definition, clear, focused, 锐 锐利 锐化 清晰 利落 尖 尖锐 锋利 分明 硬朗 硬',
    lack: 'harsh, jarring, abrasive, stark, 生硬',
    excess: 'smudgy, smeary, mushy, out of focus, 糊 发虚',
  },
  size: {
    name: 'size, scale, 大小 尺寸 尺度 缩放 比例',
    more: 'big, large, huge, giant, massive, enormous, enlarge, grow, (scale|size|blow) up, zoom in, 大 放大 巨大 扩大',
    less: 'small, tiny, petite, minuscule, microscopic, dainty, mini, miniature, teeny, shrink, compact, (scale|size) down, zoom out, 小 缩小 迷你 小巧',
    excess: 'oversized, bulky, take (up|) too much (space|room), 占地方',
  },
  thickness: {
    name: 'thickness, weight, 粗细 厚度',
    more: 'thick, thicken, stout, hefty, 粗糙 粗壮, fat, chunky, beefy, beef up, coarse, 粗 加粗 厚 厚重 胖 粗犷',
    less: 'thin, slim, slender, skinny, finer, too fine, hairline, 细 纤细 薄 瘦 细腻 精细',
  },
  width: {
    name: 'width, 宽度',
    more: 'wide, widen, broad, broaden, 宽 加宽',
    less: 'narrow, 窄 收窄',
  },
  height: {
    name: 'height, 高度',
    more: 'high, tall, heighten, 高 抬高',
    less: 'low, 低 矮 压低',
  },
  length: {
    name: 'length, 长度 长短',
    more: 'long, lengthen, extend, elongate, prolong, 长 拉长 延长 加长 久',
    less: 'short, shorten, brief, stubby, 短 缩短',
  },
  depth: {
    name: 'depth, dimension, volume, 深度 立体感 体积感',
    more: 'deep, deepen, 3d, dimensional, three dimensional, 立体 深 加深',
    less: 'shallow, flatten, flat, 扁 扁平 平',
  },
  spread: {
    name: 'spread, spacing, gap, distance, range, space, room, 范围 间距 间隔 距离 间隙 缝隙 面积',
    more: `spread (out|apart), apart, far, further, farther, (further|farther|far) apart, expand, loose, space out,
      spacious, (fill|cover|span) (whole|entire|full) width, edge to edge, scatter, bleed, leak, spill (out|over), breathing room, 散 散开 展开 延伸 延展 分散 扩散 铺开 铺满 远 开阔 松 分开 拉开`,
    less: 'tight, tighten, close, (close|closer) together, together, contained, concentrate, hug, 紧 紧凑 收紧 集中 聚拢 靠近 近 收拢',
    excess: '(spill|bleed|leak) (onto|everywhere)',
    lack: 'cramped, (bunched|clumped|clustered|squeezed) (up|together|), squashed together, 挤 拥挤',
  },
  density: {
    name: 'density, detail, resolution, 密度 细节 分辨率',
    more: 'dense, packed, fuller, fill (in|out), detailed, intricate, 密 密集 稠密 加密 丰富',
    less: 'sparse, airy, thin out, 稀 疏 稀疏',
    excess: 'crowded, 密密麻麻',
    lack: 'empty, bare, 空 空荡荡',
  },
  roundness: {
    name: 'roundness, 圆度',
    more: 'round, rounded, curvy, curved, round off, 圆 圆润 圆滑',
    less: 'square, square off, boxy, angular, 方 方正 直角',
  },
  speed: {
    name: 'speed, pace, tempo, rate, velocity, pacing, rhythm, 速度 节奏 速率 快慢 转速 速',
    more: `fast, quick, quicken, rapid, swift, speedy, speed up, accelerate, hurry (up|), brisk, snappy, zippy,
      nimble, sooner, pick up (pace|speed), 快 加快 加速 提速 迅速 快速 急 干脆 利索`,
    less: 'slow, slow down, to crawl, decelerate, leisurely, unhurried, lazy, languid, stately, 徐徐, gradual, slow (motion|mo), take time, like honey, creep (round|around|along), 慢 放慢 减速 减慢 降速 缓 缓慢 放缓 悠闲 从容 慢悠悠',
    excess:
      'rushed, hurried, dizzy, dizzying, nauseating, motion sick, seasick, race, whizz, zip, whip, zoom (around|by|past), fly (by|past|around), like (crazy|mad), breakneck, (over|done|gone|ends) (too soon|before|in (flash|blink)), too soon, 晕 头晕 眼晕 急促 赶 仓促',
    lack: `(barely|hardly) (move|budge), sluggish, crawl, glacial, draggy, drag on, plodding, lethargic, laggy, take (forever|ages|too long|age|eternity), snail, (wade|) (through|like|in) (treacle|molasses|mud|syrup), paint dry, ponderous, dawdle,
      拖沓 拖拉 迟缓 磨蹭 墨迹 磨叽 慢吞吞 拖泥带水 龟速`,
  },
  frequency: {
    name: 'frequency, 频率 次数',
    more: 'often, frequent, constantly, all time, nonstop, 频繁 经常 勤 常',
    less: 'rare, seldom, occasional, infrequent, once in while, now and then, 偶尔',
  },
  bounce: {
    name: 'bounce, spring, elasticity, overshoot, 弹性 回弹 弹力 弹簧',
    more: 'bouncy, springy, elastic, rubbery, squishy, jelly, jiggly, boing, 弹 q弹 果冻',
    less: 'firm, damp, damped',
    lack: 'stiff, rigid, wooden, 僵硬 僵',
  },
  waviness: {
    name: 'wave, wobble, ripple, 波浪 波动 波纹 起伏',
    more: 'wavy, wobbly, wiggly, wiggle, ripply, undulate, flap, flutter, slosh, quiver, tremble, swirly, warp, distort, 扭曲 扭 晃 摇晃 晃动 抖动',
    less: 'straight, straighten, regular, uniform, 直 平整 规整',
  },
  jitter: {
    less: 'smooth, smooth out, steady, stable, stabilize, silky, 平滑 顺滑 丝滑 流畅 平稳 稳 稳定 平缓 顺',
    excess: `flicker, flickery, jitter, jittery, twitch, twitchy, jumpy, jerky, choppy, shaky, stutter, strobe, erratic,
      spiky, abrupt, sudden, flash, 突然 闪 闪烁 抖 跳动 乱跳 乱闪 一闪一闪 抽搐`,
  },
  response: {
    name: 'response, reaction, reactivity, 反应 响应',
    more: 'responsive, reactive, react, respond, sensitive, 灵敏 敏感',
    lack: 'unresponsive, insensitive, 迟钝 没(有|什么|啥|)反应',
  },
};

/** What stands in for a quality that a subject does not have, in order. */
export const KIN: Readonly<Partial<Record<Quality | Mood, readonly Quality[]>>> = {
  amount: ['density'],
  density: ['amount'],
  opacity: ['strength'],
  brightness: ['opacity', 'strength'],
  shine: ['brightness'],
  thickness: ['width', 'size'],
  width: ['spread', 'thickness', 'size'],
  spread: ['width', 'size'],
  length: ['height'],
  frequency: ['speed'],
};

/** Qualities that, said of a part or a parameter, mean simply more of it (1) or less of it (-1). */
export const MAGNITUDES: Readonly<Partial<Record<Quality | Mood, 1 | -1>>> = {
  amount: 1,
  presence: 1,
  strength: 1,
  opacity: 1,
  brightness: 1,
  size: 1,
  thickness: 1,
  width: 1,
  height: 1,
  length: 1,
  depth: 1,
  spread: 1,
  density: 1,
  softness: -1,
};

export const isMagnitude = (scale: unknown) => typeof scale === 'string' && scale in MAGNITUDES;
