// Much of a short run is spent compiling, so the commands that are run most have bundles of their own.
import { createRequire } from 'node:module';

const [name] = process.argv.slice(2);
const bundle = name === 'check' ? 'Check' : ['find', 'explore', 'index'].includes(name) ? 'Search' : 'All';
createRequire(__filename)(`./scoresheet${bundle}.js`);
