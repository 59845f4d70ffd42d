// One line an effect, named by its id.
export { beam } from './beam';
export { orb } from './orb';
export { voice } from './voice';
export { metal } from './metal';
export { avatars } from './avatars';
export { gooey } from './gooey';
export { image } from './image';
