/** A reply with every kind of block, for the scenarios and the benchmarks. */
export const SAMPLE_REPLY = `## A calmer look

I slowed the pass and took the **strength** down, so the light reads as a *glow* rather than a signal. The [motion guidelines](https://example.com/motion) suggest staying above \`2s\` for anything that loops.

- **Duration** sets the pace of one pass
- **Strength** is how present the whole effect is
  - below 40% it fades into the border
- **Length** is the share of the edge that is lit

| Look | Duration | Strength |
| --- | --: | --: |
| Whisper | 4.2 s | 60% |
| Prism | 1.96 s | 100% |

\`\`\`glsl
// One soft band that follows the envelope.
vec4 core(float along, float envelope, float cycle) {
  return vec4(palette(along + cycle), envelope * 0.8);
}
\`\`\`

> Restraint is what makes it look expensive.

\`\`\`json
{
  "duration": 3.2,
  "colors": [
    "#7c3aed",
    "#22d3ee"
  ]
}
\`\`\`

`;
