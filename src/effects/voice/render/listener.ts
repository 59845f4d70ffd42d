import { BANDS, type Bands } from './speech';

/** In Hz. */
const BAND_EDGES = [80, 330, 600, 1000, 1700, 2800, 4600, 9000];
/** Brings ordinary speech to about a half. Speech is weaker in the treble, so each band gets more. */
const GAIN = 14;
const GAIN_A_BAND = 1.3;

export interface Listener {
  read(): Bands;
  close(): void;
}

/** What there is to hear in a `stream` input: an audio node, or the first live audio track. */
export function audioOf(input: unknown): AudioNode | MediaStreamTrack | undefined {
  if (input instanceof AudioNode) return input;
  if (input instanceof MediaStream)
    return input.getAudioTracks().find((track) => track.readyState === 'live');
}

/** Measures the audio without playing it. The track or node stays the caller's to stop. */
export function listenTo(audio: AudioNode | MediaStreamTrack): Listener {
  const own = audio instanceof AudioNode ? undefined : new AudioContext();
  const source =
    own?.createMediaStreamSource(new MediaStream([audio as MediaStreamTrack])) ?? (audio as AudioNode);
  const analyser = new AnalyserNode(source.context, { fftSize: 1024, smoothingTimeConstant: 0 });
  const decibels = new Float32Array(analyser.frequencyBinCount);
  const bins = BAND_EDGES.map((hertz) => Math.round((hertz / source.context.sampleRate) * analyser.fftSize));
  source.connect(analyser);
  // A browser holds back a context that was made before the user's first gesture.
  const resume = () => void own?.resume();
  addEventListener('click', resume, true);

  return {
    read() {
      analyser.getFloatFrequencyData(decibels);
      return BANDS.map((band) => {
        const power = decibels
          .subarray(bins[band], bins[band + 1])
          .reduce((sum, db) => sum + 10 ** (db / 10), 0);
        return Math.sqrt(power) * GAIN * GAIN_A_BAND ** band;
      });
    },
    close() {
      removeEventListener('click', resume, true);
      void own?.close();
      try {
        source.disconnect(analyser);
      } catch {
        // The app has disconnected its node already.
      }
    },
  };
}
