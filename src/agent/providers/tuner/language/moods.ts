import type { Mood, Quality, ScaleWords, Trait } from '../../../../effects/vocabulary';

interface MoodEntry extends ScaleWords {
  blend: Partial<Record<Quality, number>>;
}

export const MOODS: Readonly<Record<Mood, MoodEntry>> = {
  energy: {
    blend: { speed: 1, strength: 1 },
    name: 'energy, life, activity, urgency, 活力 动静 动感 能量 生气 生命力',
    more: `energetic, energize, lively, liven (up|), alive, dynamic, exciting, excited, animated, active, urgent,
      upbeat, hype, wild, crazy, spirited, sporty, peppy, perky, vigorous, spice up, jazz up, pep up, interesting, 有劲 元气 激情 热情 激动, 活泼 欢 活跃 生动 灵动 兴奋 激烈 带劲 热闹 热烈 紧迫 紧张 精神 嗨 燃 动态`,
    less: `calm, calm down, chill, chill out, relax, peaceful, serene, tranquil, soothing, mellow, zen, yoga, spa, wellness, sleep app, bedtime, composed, placid, 柔缓 安宁 恬静 轻松 轻柔 慵懒, meditative,
      meditation, restful, ambient, laid back, easygoing, settle (down|), sedate, (be|more) still, stillness, easy on eye, take easy,
      安静 平静 宁静 沉静 冷静 静 舒缓 平和 温和 温柔 放松 淡定 治愈 佛系 冥想 安稳 舒服`,
    excess: `distract, distracting, annoying, irritating, frantic, hectic, frenetic, hyper, hyperactive, manic, restless,
      anxious, anxiety, nervous, stressful, stress, tiring, exhausting, headache, fidgety, aggravating, bother, bug me, (drive|driving) (nuts|crazy|mad), 聒噪 浮躁 急躁 心烦 累, agitated, caffeinated, (bounce|) off walls, on steroids,
      (cant|cannot|hard to) (focus|concentrate|read), 分心 分散注意力 干扰 打扰 烦 烦人 闹 闹腾 吵 躁 焦虑 心慌 头疼 影响阅读`,
    lack: `boring, bored, bland, lifeless, dead, static, sleepy, tame, meh, stale, uninspired, monotonous, lackluster, lacklustre, dreary, blah, nothing (is|) happening, no life,
      (barely|hardly|not|isnt|doesnt|is not|never) (do|does|doing) (anything|much), 没意思 普通 平庸 没亮点 寡,
      无聊 单调 死板 呆板 沉闷 死气沉沉 没劲 平淡 乏味 没精神 呆 闷`,
  },
  /** Its words are cues, since most mentions of motion ask for nothing. */
  motion: { blend: { speed: 1 } },
  drama: {
    blend: { strength: 1, brightness: 1, contrast: 1, saturation: 0.6 },
    name: 'drama, impact, wow (factor|), flair, 冲击力 张力 气势',
    more: `dramatic, striking, impactful, epic, cinematic, spectacular, showy, flashy, eye catching, attention grabbing,
      (grab|draw|get|catch) (more|) (attention|eye), hero, stunning, festive, celebratory, party, 震撼 戏剧 炫 炫酷 酷炫
      华丽 吸睛 吸引(人|眼球|注意|注意力) 惊艳 霸气 亮眼 耀眼 喜庆`,
  },
  clutter: {
    blend: { strength: 1, density: 1, waviness: 0.6, saturation: 0.6 },
    more: 'complex, elaborate, ornate, 复杂',
    less: 'minimal, minimalist, minimalistic, simple, simplify, clean, clean up, tidy, plain, pared (back|down), neat, 简洁 简约 极简 简单 干净 清爽 朴素 简化',
    excess:
      'busy, cluttered, clutter, noisy, messy, chaotic, fussy, (much|lot) going on, christmas tree, disco, nightclub, rave, casino, vegas, carnival, circus, unicorn vomit, 乱 杂乱 花 花哨 眼花 眼花缭乱 凌乱',
  },
  luxury: {
    blend: { strength: -1, speed: -1, saturation: -0.6 },
    more: `premium, luxury, luxurious, luxe, elegant, elegance, classy, refined, sophisticated, expensive, high end, upscale,
      tasteful, sleek, graceful, chic, posh, upmarket, exclusive, boutique, high quality, 高贵 雅致 考究 洋气 有品位 高大上, fancy, apple (like|style|), 高级 高级感 高端 奢华 优雅 精致 质感 典雅 贵气 大气 上档次 轻奢`,
    lack: 'bling, blingy, cheap, tacky, cheesy, kitsch, gimmicky, amateur, amateurish, 廉价 土 土气 俗 俗气 山寨 掉价',
  },
  play: {
    blend: { bounce: 1, speed: 1, saturation: 1 },
    more: `playful, fun, cheerful, happy, joyful, cheer up, whimsical, cute, adorable, friendly, silly, goofy, cartoony, quirky,
      bubbly, kid, children, youthful, kawaii, personality, 俏皮 可爱 有趣 好玩 趣味 欢快 开心 快乐 萌 童趣 卡通 调皮 亲切 年轻`,
    excess: 'childish, juvenile, 幼稚',
    lack: 'grumpy, sad, glum, miserable, sulky, stern, unfriendly, soulless, 不开心 丧 冷漠',
  },
  formality: {
    blend: { strength: -1, speed: -1, saturation: -1, bounce: -1 },
    more: `professional, corporate, serious, formal, businesslike, enterprise, sober, mature, grown up, trustworthy,
      conservative, banking, bank, office, business, work appropriate, fintech, finance, b2b,  law firm, medical, 金融 银行 办公, 专业 商务 正式 严肃 稳重 沉稳 成熟 正经 企业级`,
  },
  dream: {
    blend: { softness: 1, speed: -1 },
    more: 'dreamy, dreamlike, ethereal, magical, floaty, hypnotic, romantic, atmospheric, 梦幻 空灵 飘逸 仙 浪漫 氛围感 唯美',
  },
  neon: {
    blend: { saturation: 1, brightness: 1, strength: 0.6 },
    more: 'neon, electric, cyberpunk, cyber, futuristic, sci fi, synthwave, techy, high tech, gamer, gaming, laser, 霓虹 赛博 赛博朋克 科技感 未来感 科幻 荧光 电竞',
  },
  nature: {
    blend: { waviness: 1, softness: 1 },
    more: 'organic, natural, hand drawn, 自然 有机',
    lack: 'robotic, artificial, 机械感',
  },
  gloom: {
    blend: { brightness: -1, speed: -1 },
    more: 'moody, mysterious, spooky, ominous, sombre, somber, brooding, gloomy, 神秘 阴郁 深沉 幽暗 暗黑',
  },
};

/** Every effect can be paused. */
export const PAUSE: Trait = {
  moves: { paused: true },
  more: `pause, freeze, frozen, halt, (hold|stand|stay|keep|sit|completely|totally|perfectly|absolutely|dead) still, motionless, (dont|shouldnt|should not|never) (move|animate), still (frame|image), make static,
    (stop|no|kill|disable|turn off|without) (all|) (moving|move|motion|movement|animation|animating|animate|playing|playback),
    暂停 定格 冻结 静止 停住 停下 停下来 停一下 (别|不要)动了 完全(不|别|不要)动 一动不动 (停止|关闭|关掉|不要|停掉)动画 定住`,
  less: `unpause, unfreeze, resume, play, (start|get) (moving|playing|animation|again), make (move|animate) again, animate again, move again,
    继续播放 恢复播放 恢复动画 播放 动起来 取消暂停 继续动 接着动`,
};
