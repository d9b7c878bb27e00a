// Most of a short run is spent compiling, so each notation has a bundle that holds only its own reader.
import { createRequire } from 'node:module';

const READ_AS_PGN = /\.((pgn|epd|fen|csv)(\.gz|\.zst)?|zip|2?cbh|cbv|cbz|si[345])$/i;

// The command takes one file, and no option's value has such an extension, so any argument that does is the file.
const isPgn = process.argv.slice(2).some((word) => READ_AS_PGN.test(word));
createRequire(__filename)(isPgn ? './chessPgn.js' : './chessMoveFile.js');
