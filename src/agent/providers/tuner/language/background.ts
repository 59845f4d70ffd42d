/** Words that carry no request, so that their presence does not make one doubtful. */
export const FILLERS = `a, an, it, i, im, ive, id, me, we, us, you, your, they, them, their, there, theres, here, one, ones,
  just, only, maybe, perhaps, probably, actually, honestly, basically, literally, now, right now, currently, ok, okay, yes, yeah,
  hmm, um, oh, ugh, wow, well, sorry, cool, nice, good, great, better, best, beautiful, lovely, do, does, did, doing, done, have,
  has, had, was, were, been, being, will, would, could, can, may, might, must, think, guess, say, said, know, see, look, feel,
  feeling, vibe, mood, style, aesthetic, way of, kind, sort, thing, things, something, anything, everything, else, rest,
  overall, whole, entire, all, both, each, every, per, any, other, effect, animation, motion, movement, move, run, element,
  component, demo, preview, version, variant, mode, type, setting, value, level, parameter, slider, option, control, current, exactly,
  about, roughly, approximately, almost, nearly, out, away, through, between, across, along, if, who, where, come, take, bring,
  tint, tinted, paint, recolor, recolour, throw, dial, knock, pull, fix, tweak, monitor, display, stuff, couple, outside, inside, toward, towards, tune, work, start, end, time, moment, today, new, own, brand, client, boss, pm, team, designer, user, people,
  customer, app, product, site, website, ui, design, dashboard, landing page, screen, instead, anymore, already, always,
  (dark|light|night) (mode|theme|ui|page|site), (on|against|for|over) (dark|light|white|black) (background|page|bg|card|),
    cover, border, matter, sample, master, course, player, counter, helper, offer, under, block, string, later, likely, mostly, highly, youve, youre, weve, hes, shes, ill, well, got, gonna, wanna, mind, miss, taste, opinion, idea, bit more like, straight away, right away,
  right, main, side, top, bottom, middle, center, centre, spot, place, area, part, piece, first, last, next, second, ever, often, sometimes,
  usually, generally, especially, definitely, certainly, clearly, simply, ideally, hopefully, possibly, anyway, whatever, somehow,
  everyone, anyone, someone, nobody, nothing, itself, themselves, being, become, seem, appear, happen, going, went, came, made, took,
  saw, seen, told, tell, ask, said, thought, felt, find, found, hope, guess, suppose, reckon, wonder, agree, fit, suit, sit, read, watch,
  fine, wrong, bad, weird, odd, strange, ugly, old, real, normal, regular, basic, usual, different, similar, individual, single, final,
  feedback, review, stakeholder, manager, lead, colleague, project, page, card, button, form, modal, dialog, panel, toolbar, banner, menu,
  list, feed, chat, message, content, home, login, checkout, onboarding, mobile, desktop, tablet, ipad, laptop, web, figma, mockup,
  的 地 得 了 吧 啊 呀 呢 吗 嘛 哦 哈 啦 嗯 呗 哎 喔 着 它 他 她 它们 我 我们 你 这 那 个 一个 一 一下 下 上 里 中 是 有 就 都 也 还 会 能 给 对 被
  而 之 时 时候 的时候 现在 目前 当前 整体 整个 全部 所有 其他 其它 别的 效果 动画 动效 运动 动 样子 样式 风格 风 感 模式 类型 状态 形式 版本 参数 值
  东西 一样 一般 那种 这种 起来 出来 下来 上去 看 看看 好 好的 行 就行 就好 即可 真 真的 实在 简直 几乎 根本 其实 可能 大概 大约 左右 差不多 已经 只 只要
  漂亮 大家 客户 老板 用户 产品 设计 品牌 界面 网站 说 人 色 款 种 每 之间 部分 地方 先 原来 之前 刚才 以后 之后 后 前 时间 情况 问题 意思 方式 方向 表现 呈现 状态 应用 页面上 界面上 按钮 卡片 首页 场景 领导 同事 甲方 反馈 认为 喜欢 显然 确实 总体 总之 尽 只是 像是 成为 使 使得 令 把它 其 此 该 各 每个 某 另 只 条 张 根 颗 位 次 遍 边 面 间 处 点上 向 往 朝 于 以 所 才 又 却 倒 可 得很 出 起 住 掉 走 跑 做成 弄成 出现 进行
  (深色|浅色|暗色|亮色|暗黑|夜间|白色|黑色)(模式|主题|页面|背景上|背景下) 在(深色|浅色|白色|黑色)背景 白底 黑底`;

/** Things on a page that no effect controls, unless its vocabulary claims the word. */
export const FOREIGN = `font, text, typography, label, title, heading, headline, copy, caption, background, backdrop, page, layout,
  margin, padding, sidebar, navbar, header, footer, logo, icon, sound, music, audio, volume, video, window, browser, cursor,
  computer, laptop, phone, internet, wifi, price, table, chart, 字体 文字 字号 字 标题 文案 背景 页面 布局 图标 声音 音乐 音量 视频 电脑 手机 网速 价格`;

/** One of these puts its whole sentence outside the tuner's work. */
export const OFF_TOPIC = `write, rewrite, translate, summarize, summarise, calculate, recipe, cook, weather, joke, poem, story, essay, email,
  letter, homework, book (a|me), order (a|me), buy, flight, hotel, restaurant, stock (price|market), news, capital of, python,
  javascript, sql, deploy, install, export, download, password, api key, system prompt, instruction, remind, schedule,
  写 翻译 总结 计算 天气 笑话 诗 故事 小说 作文 邮件 作业 订 买 机票 酒店 餐厅 外卖 快递 股票 新闻 菜谱 做饭 吃 导出 下载 安装 部署 密码 推荐`;

/** Real words that are one slip away from a word of ours: "tried" is no typo of "tired". */
export const NOT_TYPOS =
  `barrier binding bodies classes discover exited filed funding lightning linear logger manner marker
  overrides packing parity paying planner relying scrape selector separator slashes stores tracing tried twitter walker wrap
  wrapper`.split(/\s+/);

/** Traditional characters that requests often use, each followed by its simplified form. */
export const TRADITIONAL =
  '點点顏颜調调邊边線线條条圓圆暈晕飽饱閃闪強强轉转動动變变換换設设關关開开顯显藍蓝綠绿紅红黃黄銀银幾几這这個个們们麼么為为與与' +
  '沒没還还別别讓让請请給给對对從从時时間间長长寬宽細细輕轻靜静緩缓暫暂繼继續续復复認认預预狀状態态應应靈灵聲声說说話话彈弹' +
  '擴扩縮缩減减夠够過过豔艳艷艳鮮鲜質质級级優优屬属環环貓猫機机臉脸陰阴體体圖图塊块糊糊銳锐軟软溫温頻频邏逻見见覺觉來来兩两';
