import { onScopeDispose, shallowRef } from 'vue';
import { toast } from '../../../ui/toast';

export type SourceKind = 'sample' | 'microphone' | 'file';

interface Source {
  audio: MediaStream | AudioNode;
  stop(): void;
  setPaused?(paused: boolean): void;
}

const MICROPHONE_FAULTS: Record<string, string> = {
  NotAllowedError: 'The microphone is blocked. Allow it in this site’s settings, then try again.',
  NotFoundError: 'No microphone was found.',
  NotReadableError: 'The microphone could not be started. Another app may be using it.',
};

async function openMicrophone(onEnded: () => void): Promise<Source> {
  if (!navigator.mediaDevices) throw new Error('The microphone needs a page served over https.');
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch((error: DOMException) => {
    throw new Error(MICROPHONE_FAULTS[error.name] ?? 'The microphone could not be started.');
  });
  for (const track of stream.getTracks()) track.onended = onEnded;
  return { audio: stream, stop: () => stream.getTracks().forEach((track) => track.stop()) };
}

async function openFile(file: File): Promise<Source> {
  const player = new Audio();
  const context = new AudioContext();
  const url = (player.src = URL.createObjectURL(file));
  const audio = context.createMediaElementSource(player);
  const stop = () => {
    player.pause();
    URL.revokeObjectURL(url);
    void context.close();
  };
  audio.connect(context.destination);
  player.loop = true;
  await player.play().catch(() => {
    stop();
    throw new Error(`“${file.name}” is not audio that this browser can play. Try MP3, M4A or WAV.`);
  });
  // A pause that overtakes play() rejects it, which is no fault.
  return {
    audio,
    stop,
    setPaused: (paused) => (paused ? player.pause() : void player.play().catch(() => {})),
  };
}

/** What the sample listens to. One source is open at a time, and none outlives the component. */
export function useAudioSource() {
  const kind = shallowRef<SourceKind>('sample');
  const source = shallowRef<Source>();
  let latestRequest = 0;

  function useSample(): void {
    latestRequest++;
    source.value?.stop();
    source.value = undefined;
    kind.value = 'sample';
  }

  /** The source in use stays until the new one works. */
  async function switchTo(next: SourceKind, opening: Promise<Source>) {
    const request = ++latestRequest;
    try {
      const opened = await opening;
      // Permission can arrive after the user has chosen something else, or left.
      if (request !== latestRequest) return opened.stop();
      source.value?.stop();
      kind.value = next;
      source.value = opened;
    } catch (error) {
      if (request === latestRequest) toast((error as Error).message, { tone: 'error' });
    }
  }

  function onMicrophoneLost(): void {
    useSample();
    toast('The microphone was disconnected.');
  }

  onScopeDispose(useSample);
  return {
    kind,
    source,
    useSample,
    useMicrophone: () => switchTo('microphone', openMicrophone(onMicrophoneLost)),
    useFile: (file: File) => switchTo('file', openFile(file)),
  };
}
