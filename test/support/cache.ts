import { folderWith } from './folder';

// No test reads or fills the real cache.
process.env.XDG_CACHE_HOME = folderWith();
