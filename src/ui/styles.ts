// The build lists the licence of a package that a script imports, but not of one that a style sheet does.
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './base.css';
