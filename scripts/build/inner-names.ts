/**
 * Properties that never leave one embed, so a one-file build may shorten them. None may be a parameter, a
 * property of the DOM, or part of what embeds share: `Runtime`, `Actor`, `Gpu`, `Shader` and `Pass`.
 */
const INNER_NAMES = {
  Frame:
    'inputs isPlaying held isScrubbed isAwaited radii density isDark begin seek easeAll ease eased easing phase tick',
  Renderer: 'prepare resting remeasure',
  EffectRenderer: 'spec stockCore css wraps layOut stillTime create',
  RendererHost: 'element',
  View: 'drawNow dispose',
  Program: 'handle slots location setter sent',
  Param: 'kind options maxLength when',
  Reveal: 'amount isLooping isOver',
};

export const innerNames = new RegExp(`^(${Object.values(INNER_NAMES).join(' ').replaceAll(' ', '|')})$`);
