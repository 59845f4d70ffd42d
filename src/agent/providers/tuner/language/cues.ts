/** Words whose own spelling matters, beyond the operator that they stand for. Each matches a whole token. */
export const CUES = {
  wish: /^(make|wants?|needs?|should.*|id l(ike|ove)|让|想要|希望|做)$/,
  /** "It makes me dizzy" asks for no dizziness. */
  sufferer: /^(me|my|fix|我|人|用户)$/,
  /** Before a plain adjective, these complain: "a bit slow", "so bright". */
  grumble: /^(bit|little|tad|touch|so|好|有.?[点些]儿?)$/,
  /** 有点多: there is rather too much. */
  rather: /^有.?[点些]/,
  scarcely: /^(barely|hardly)$/,
  /** "It keeps hopping" is a complaint. */
  habit: /^(keeps|老是|总是|一直)$/,
  /** These stand for the part just named: "tiny dots, lots of them". */
  plural: /^(them|ones|few|many|(lots|loads|tons|plenty) of)$/,
  /** These stand for what was just complained of: "stop that". */
  pointer: /\b(that|this|it)\b|这样|那样/,
  little: /^little$/,
  much: /^much$/,
  /** Bare 不 reports a lack, where 不要 forbids. */
  bareNot: /^不$/,
  /** Before a number these compare: 快半秒. */
  bareComparative: /^[快慢大小]$/,
  appearance: /^(looks|feels|seems)$/,
  like: /^like$/,
  dislike: /^(like|hate|dislike|不喜欢)$/,
  same: /^(same|as is|unchanged|不变)$/,
  adding: /^(add|give)$/,
  arithmetic: /^(add|take|knock|shave)$/,
  /** With "back": less of it. */
  reining: /^(dial|knock|pull|scale|cut|rein|ease|peel|wind)$/,
  /** With "back": on again. */
  returning: /^(bring|add|want|get|turn|加)$/,
  whole: /\b(it|everything|overall)\b|整体/,
  narrator: /^(it|he|she|they|everything)$/,
  swap: /^(change|switch|turn)$/,
  motion: /^(mov(es?|ing|ement)|motion|animation|动|运动|动作|动效)$/,
  article: /^(the|that|those)$/,
  object: /^(the|it|them|this)$/,
  inversion: /^(is|are|does|do|did|will)$/,
  explain: /^(explain|tell me)$/,
  how: /^(how|怎么|如何)$/,
  /** A verb of change is as good as a comparative: "brighten", "slow down", 加快. */
  changeVerb: /(en|(?<!ing|s) (down|up))$|^[加减放缩提]/,
};

export type Cue = keyof typeof CUES;
