out vec4 ink;
out vec2 disc; // its radius and the side of its sprite, in canvas pixels

// Makes this vertex an antialiased dot for sprite.frag. Lengths are px, and the colour is premultiplied.
void sprite(vec2 p, float radius, vec4 color) {
  // Below a pixel a dot fades instead of shrinking, or it would twinkle as it moves.
  disc.x = max(radius * uScale, .6);
  ink = color * radius * uScale / disc.x;
  gl_PointSize = disc.y = disc.x * 2. + 1.;
  gl_Position = ink.a > .004 ? place(p) : vec4(2, 2, 2, 1);
}
