import { Scene, type Shot } from './scene';

export function renderPng(shot: Shot, time: number, scale: number): Promise<Blob> {
  return Scene.use(shot, async (scene) => {
    const canvas = await scene.paint(time, scale);
    const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (!png) throw new Error('This browser could not make a picture so large. Try a smaller size.');
    return png;
  });
}
