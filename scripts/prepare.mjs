// npm runs this before it packs the project or installs it from a git URL.
import { runNode } from './project.mjs';

runNode('scripts/install.mjs');
runNode('scripts/build.mjs');
