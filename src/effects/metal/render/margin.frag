void main() {
  color = dither(halo(textureLod(uDome, uv, 0.).w) * uFill.x, p);
}
