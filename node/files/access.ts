// Gives a new file the owner and permissions of the one that it replaces, and never wider access.
import { spawnSync } from 'node:child_process';
import { fchmodSync, fchownSync, fstatSync, type Stats } from 'node:fs';

const GROUP_BITS = 0o070;
const OTHER_BITS = 0o007;

function copyOwner({ uid, gid }: Stats, descriptor: number): void {
  const draft = fstatSync(descriptor);
  try {
    if (draft.uid !== uid || draft.gid !== gid) fchownSync(descriptor, uid, gid);
  } catch (cause) {
    throw new Error('it belongs to another user or group, and would change hands', { cause });
  }
}

/** Node has no API for ACLs. `cp` copies the ACL, and drops one that the new file inherited from its folder. */
function copyAccessList(path: string, descriptor: number): boolean {
  const { status } = spawnSync('cp', ['--attributes-only', '--preserve=mode', '--', path, '/dev/fd/3'], {
    stdio: ['ignore', 'ignore', 'ignore', descriptor],
  });
  return status === 0;
}

export function copyAccess(path: string, old: Stats, descriptor: number): void {
  const { mode } = old;
  copyOwner(old, descriptor);
  const isPrivate = (mode & (GROUP_BITS | OTHER_BITS)) === 0;
  const isExact = process.platform !== 'linux' || isPrivate || copyAccessList(path, descriptor);
  // With an ACL, the group bits are its mask. If the ACL was not copied, give the group no more than others have.
  fchmodSync(descriptor, isExact ? mode : mode & (~GROUP_BITS | ((mode & OTHER_BITS) << 3)));
}
