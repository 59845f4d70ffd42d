/** The words that say what to do with a subject, and how the parts of a request join. */
export const OPERATORS = {
  more: 'more, extra, additional, many, lots of, plenty of, loads of, tons of, 更 更加 更为 多 更多 很多',
  less: 'less, (hardly|barely) any, almost no, fewer, few, 少 更少',
  up: 'up, increase, lift, elevate, augment, step up, raise, boost, bump, amplify, enhance, push, crank, plus, +, 增加 提高 提升 加大 增大 上调 加 升高 增多 往上',
  down: 'down, decrease, reduce, cut, drop, lessen, diminish, minus, subtract, shave, trim, ease, limit, cut back, go easy on, 减少 降低 减小 下调 减 降 减轻 压 往下',
  too: 'too, overly, excessively, 太 过于 过分 过 偏 太过 过头 过度',
  excess:
    'too much, (went|gone|thats|bit|way) too far, overshot, overdid, forever, endlessly, 过头了 过了 太过了 过火 调过了',
  so: 'so, as, that, such, 那么 这么 那样 这样',
  enough: 'enough, sufficiently, 够 足够',
  lacking:
    'lack, lacking, missing, insufficient, so few, could use, could do with, wheres, where is, where did, 不够 不足 缺 缺少 缺乏 欠 差点 没什么 没啥 少了点',
  dont: 'dont, do not, shouldnt, should not, never, avoid, mustnt, anything (but|except), 除了, no need, hate, dislike, 不要 别 不用 不需要 不想 不必 无需 避免 不喜欢 不能 不许 不应该 不该',
  isnt: 'isnt, arent, doesnt, does not, is not, are not, its not, wont, cant, barely, hardly, not very, not really, 不太 不是很 不怎么 没有 没 几乎不 不会',
  not: 'not, neither, nor, non, 不',
  off: `off, no, none, without, remove, delete, disable, hide, kill, lose, ditch, eliminate, get rid of, rid of, scrap, nix, axe, skip, omit, zero out, do away with, go away, strip, cancel,
    nothing (should|must|to) (be|), no more, no longer, (take|cut) (out|away), drop the, deactivate, gone, done (with|), finished, 去掉 省掉 撤掉 清除 消除 去除 移除 删除 删掉 关掉 关闭 关 取消 隐藏 禁用 拿掉 无 不带 不再 结束 完成 不要了 消失`,
  stop: 'stop, quit, (cut|knock) (it|that) (out|off), 停止 停 停掉',
  on: `enable, (turn|switch|put) on, back on, add, show, activate, bring (back|in), include, introduce, throw in,
    打开 开启 启用 加上 添加 显示 带 带上 加个 加点 加一点 加入 加些 加一些 开 加回来`,
  keep: `keep, leave, preserve, maintain, retain, same, unchanged, untouched, alone, stay, as is, intact,
    (dont|do not|without|not|never|no) (change|touch|alter|affect|mess with|adjust|modify|lose|losing),
    保持 保留 不变 维持 (别|不要|不用|不)(动|改|改变|碰|调|调整) (别|不要)变 照旧 原样`,
  fine: `is (fine|good|great|perfect|right|ok|okay|nice|spot on), are (fine|good|great|perfect|right|ok|okay|nice),
    (look|feel|its|thats) (fine|good|great|perfect|right|nice|amazing|awesome), i (really|) (like|love), love, perfect, just right,
    thanks, thank you, 挺好 很好 不错 刚好 正好 合适 可以了 没问题 就这样 完美 我(很|)喜欢 满意 谢谢 好看`,
  slightly: `slightly, bit, little, touch, tad, hair, smidge, smidgen, somewhat, marginally, notch, tiny bit, wee, shade,
    some, 稍微 稍 稍稍 略 略微 微微 微调`,
  somewhat: '一点 一些 些 点 点儿 一点儿',
  barely: '一点点 一丢丢 一丁点',
  much: `much, lot, lots, way, very, really, super, extremely, significantly, considerably, substantially, dramatically, seriously,
    massively, ton, far (more|less), 很 非常 特别 超 超级 大幅 大幅度 得多 许多 极其 十分`,
  max: `max, maximum, maximize, maximise, max out, most, fully, completely, totally, entirely, all way, as possible,
    as (can|will|) (go|goes|be|get), as (you|we) can, to (limit|eleven), full (blast|on|), 最 拉满 到顶 到底 到头 尽可能 尽量 完全 彻底 全开 开满`,
  min: 'min, minimum, minimize, minimise, least',
  to: 'to, at, =, equal, into, no (more|less|longer) than, 到 至 为 成 等于',
  by: 'by',
  from: 'from, 从 由',
  instead: 'instead of, rather than, in place of, 而不是 不是 而非',
  replace: 'replace, swap, 换成 改成 改为 换为 变成 替换',
  become: '变 变得 调 调得 弄',
  state: `is, its, are, theyre, thats, looks, feels, seems, seem, appears, reads, goes, keeps, still, kinda, kind of, sort of, rather,
    quite, pretty, getting, gets, why, 有点 有点儿 有些 有一点 看起来 看着 看上去 显得 感觉 觉得 好像 还是 老是 总是 一直 还在 也在 为什么 怎么这么 怎么那么 比较`,
  request: `make, want, need, should, please, pls, plz, let, lets, give, id (like|love), would (like|love), prefer, wish, be, get, set, go,
    (can|could|would|will) (you|we|i|u), (can|could) be, (how|what) about, what if, is possible, put, change, adjust, turn,
    让 请 想要 想 要 希望 需要 帮我 给我 能不能 可不可以 能否 可以 麻烦 应该 来 改 设 设置 设定 调整 调节 做 整 搞`,
  choose:
    'use, try, switch, pick, choose, select, apply, load, go with, 用 使用 换 切换 试试 试 选 选择 应用',
  reset: `reset, default, restore, revert, original, start over, from scratch, factory, back to normal, stock, (how|way) was (before|originally|at start), clean slate,
    重置 默认 还原 恢复 初始 复原 重来 重新开始 复位`,
  again: `again, even, keep going, go on, continue, same again, once more, one more time, another, repeat,
    still (hurt|bad|wrong|there|happening|not right|no good), no (better|difference), not there yet, 还是不行 没(什么|)(变化|区别)
    再 还要 继续 再来 接着 再来一次`,
  opposite: `other (way|direction), opposite, wrong (way|direction), 反过来 反了 相反 反方向 另一个方向 反着来`,
  undo: 'undo, go back, back, (take|put|change) back, previous, never mind, 撤销 撤回 回去 改回去 调回去 退回 回来 往回 上一步',
  ask: `what, whats, which, how, explain, describe, tell me, meaning, mean, difference, 什么 是什么 什么意思 啥 干嘛 干什么 干啥 多少
    怎么 如何 怎样 哪些 哪个 解释 介绍 作用 区别 是不是 是否 有没有`,
  help: 'help, hello, hi, hey, what can (you|i) (do|say|ask|change|tune), who are you, 帮助 你好 你是谁 你(能|会|可以)(做|干)(什么|啥)',
  preset: 'preset, template, 预设 模板',
  surprise:
    'surprise me, random, randomize, randomise, something (different|else|new), shuffle, 随机 随便 换一个 换个风格 惊喜',
  the: 'the, the little, this, these, those, my, our, 把 将 这个 那个',
  /** What follows is a setting or a comparison, not the thing to change. */
  context:
    'for, on, onto, in, against, than, like, match, over, behind, around, near, next to, during, of, 适合 像 用于 用在 放在 在 比 配合 跟',
  when: 'when, whenever, while, after, before, until, as soon as, the (moment|second|instant|minute), as (if|though), (i|we) thought',
  and: 'and, or, &, /, also, as well as, 和 与 及 以及 或 或者 且 并 并且 而且 又 还有 同时 、',
  with: 'with, 配 配上 搭配',
  but: 'but, though, although, however, yet, except, then, because, since, so (that|it|its|the|i|we|people|users|they), 但 但是 不过 可是 然后 因为 所以 只是 另外 免得',
} as const;

export type Operator = keyof typeof OPERATORS | 'comma' | 'period' | 'question';

/** These follow what they qualify; all other operators come before it. */
export const TRAILING: ReadonlySet<Operator> = new Set(['somewhat', 'barely', 'enough']);

/** A phrase still matches with these inside it: "speed it up", "跳得高". */
export const SKIPPABLE: ReadonlySet<string> = new Set(
  'a an the it its this that them him her my our me things everything something 的 得 它'.split(' '),
);

export const FACTORS: Readonly<Record<string, number>> = {
  'twice, double, 翻倍 加倍 翻一倍 一倍 双倍 翻番': 2,
  'triple, thrice': 3,
  quadruple: 4,
  'half, halve, 一半 减半 半 砍半': 1 / 2,
  'third, 三分之一': 1 / 3,
  '2 third, 三分之二': 2 / 3,
  'quarter, 四分之一': 1 / 4,
  '3 quarter, 四分之三': 3 / 4,
};
