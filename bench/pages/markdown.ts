import { createApp, h, shallowRef, type VNode } from 'vue';
import '../../src/ui/styles';

const text = shallowRef('');
const isDone = shallowRef(false);

const RENDERERS = {
  async ours() {
    const { default: MarkdownText } = await import('../../src/studio/chat/markdown/MarkdownText.vue');
    const read = () => text.value;
    return () => h(MarkdownText, { owner: read, text: read, progress: isDone.value ? 'whole' : 'growing' });
  },
  async markstream() {
    const [{ default: Markdown }] = await Promise.all([
      import('markstream-vue'),
      import('markstream-vue/index.css'),
    ]);
    // Its chat mode, with no pacing or fading: each token shows as it comes, as in ours.
    const settings = { mode: 'chat', smoothStreaming: false, fade: false };
    return () => h(Markdown, { ...settings, content: text.value, final: isDone.value });
  },
  async streamdown() {
    const [{ StreamMarkdown }] = await Promise.all([
      import('streamdown-vue'),
      import('streamdown-vue/style.css'),
    ]);
    return () => h(StreamMarkdown, { content: text.value });
  },
  plain: async () => () => h('div', { style: 'white-space: pre-wrap' }, text.value),
} satisfies Record<string, () => Promise<() => VNode>>;

const panel = document.body.appendChild(document.createElement('main'));
panel.style.cssText = 'width: 336px; height: 640px; padding: 16px; overflow: auto; contain: strict';
const content = panel.appendChild(document.createElement('div'));
new ResizeObserver(() => (panel.scrollTop = panel.scrollHeight)).observe(content);

const nextFrame = () => new Promise(requestAnimationFrame);
let app: ReturnType<typeof createApp> | undefined;

const markdown = {
  async show(name: keyof typeof RENDERERS) {
    app?.unmount();
    [text.value, isDone.value] = ['', false];
    app = createApp({ render: await RENDERERS[name]() });
    app.mount(content);
  },

  /** Four characters make a token. Tokens arrive between frames, as from a network. */
  async stream(more: string, tokensPerFrame: number) {
    for (let at = 0; at < more.length; await nextFrame()) {
      await new Promise((resolve) => setTimeout(resolve));
      for (let token = 0; token < tokensPerFrame; token++) text.value += more.slice(at, (at += 4));
    }
  },

  /** Waits until the end of the text is showing, since a renderer may put work off. */
  async finish(lastWords: string) {
    isDone.value = true;
    for (let frame = 0; frame < 600; frame++) {
      await nextFrame();
      if (frame > 1 && content.textContent.includes(lastWords)) return;
    }
    throw new Error('The end of the text never showed.');
  },
};

declare global {
  interface Window {
    markdown: typeof markdown;
  }
}
window.markdown = markdown;
