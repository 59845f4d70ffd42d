/** Records how these elements move over some frames. The result shows the next pose, by plain inline styles. */
export async function recordPoses(elements: HTMLElement[], frames: number): Promise<() => void> {
  const poseOf = (element: HTMLElement) => {
    const { translate, rotate, opacity, visibility, backgroundColor } = getComputedStyle(element);
    return { translate, rotate, opacity, visibility, backgroundColor };
  };
  const poses: object[][] = [];
  while (poses.length < frames) {
    await new Promise(requestAnimationFrame);
    poses.push(elements.map(poseOf));
  }
  let frame = 0;
  return () => {
    const pose = poses[frame++ % frames]!;
    elements.forEach(({ style }, at) => Object.assign(style, pose[at]));
  };
}
