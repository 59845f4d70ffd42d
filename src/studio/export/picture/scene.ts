import { sharedRuntime } from '../../../gl/runtime';
import { loadEffect } from '../../stage/load-effect';
import { nextTask } from '../../tasks';
import { Model, type Subject } from './model';
import { DomPainter } from './paint-dom';

/** In px. */
const [LEAST_MARGIN, MARGIN_STEP] = [32, 8];
/** A canvas may follow what moves, so its reach is found from coarse frames at these seconds. */
const SURVEY = { pixelRatio: 0.25, times: Array.from({ length: 16 }, (_, at) => at * 0.47) };

export interface Shot extends Subject {
  /** Without one, the picture is transparent. `color` may be `''`, for the theme's own. */
  backdrop?: { color: string; picture?: string; offset: readonly [number, number] };
}

/** What a PNG or a video shows. The frame is centred on the host, and is the same at every moment. */
export class Scene {
  /** In CSS px. Both are even, as video encoders need. */
  width = 0;
  height = 0;

  #model: Model;
  #shot: Shot;
  #screenshot?: HTMLImageElement;
  #context = document.createElement('canvas').getContext('2d')!;
  #painter: DomPainter;
  #origin = [0, 0];

  private constructor(model: Model, shot: Shot) {
    this.#model = model;
    this.#shot = shot;
    this.#painter = new DomPainter(this.#context, shot.withHost);
  }

  /** The scene exists only until `use` settles. */
  static async use<T>(shot: Shot, use: (scene: Scene) => Promise<T>): Promise<T> {
    if (!sharedRuntime().gpu)
      throw new Error('Images and video need WebGL2, which this browser has not got.');
    const model = new Model(await loadEffect(shot.effect), shot);
    try {
      const scene = new Scene(model, shot);
      await scene.#prepare();
      return await use(scene);
    } finally {
      model.remove();
    }
  }

  async #prepare(): Promise<void> {
    const model = this.#model;
    const { backdrop, withHost } = this.#shot;
    if (backdrop?.picture) {
      this.#screenshot = Object.assign(new Image(), { src: backdrop.picture });
      await this.#screenshot.decode();
    }
    await model.loaded();
    const box = model.root.getBoundingClientRect();
    const least = backdrop || withHost ? LEAST_MARGIN : 0;
    let [across, down] = [least, least];
    for (const time of SURVEY.times) {
      model.pose(time, SURVEY.pixelRatio);
      for (const canvas of model.draw()) {
        const { left, top, right, bottom } = canvas.getBoundingClientRect();
        across = Math.max(across, box.left - left, right - box.right);
        down = Math.max(down, box.top - top, bottom - box.bottom);
      }
      await nextTask();
    }
    const [x, y] = [across, down].map((margin) => Math.ceil(margin / MARGIN_STEP) * MARGIN_STEP) as [
      number,
      number,
    ];
    this.#origin = [box.left - x, box.top - y];
    this.width = 2 * Math.ceil(box.width / 2 + x);
    this.height = 2 * Math.ceil(box.height / 2 + y);
  }

  #paintBackdrop({ color, offset: [x, y] }: NonNullable<Shot['backdrop']>): void {
    const context = this.#context;
    context.fillStyle = color || getComputedStyle(this.#model.root).getPropertyValue('--stage');
    context.fillRect(0, 0, this.width, this.height);
    const screenshot = this.#screenshot;
    if (!screenshot) return;
    const [width, height] = [
      screenshot.naturalWidth / devicePixelRatio,
      screenshot.naturalHeight / devicePixelRatio,
    ];
    const [left, top] = [x + (this.width - width) / 2, y + (this.height - height) / 2].map(Math.round);
    context.drawImage(screenshot, left!, top!, width, height);
  }

  /** The frame at `time` seconds. The next call paints over the same canvas. */
  async paint(time: number, scale: number): Promise<HTMLCanvasElement> {
    const context = this.#context;
    const { canvas } = context;
    this.#model.pose(time, scale);
    await this.#model.loaded();
    this.#model.draw();
    await nextTask();

    const [width, height] = [Math.round(this.width * scale), Math.round(this.height * scale)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.clearRect(0, 0, this.width, this.height);
    if (this.#shot.backdrop) this.#paintBackdrop(this.#shot.backdrop);
    context.translate(-this.#origin[0]!, -this.#origin[1]!);
    this.#painter.paint(this.#model.root);
    return canvas;
  }
}
