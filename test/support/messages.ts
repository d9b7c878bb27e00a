import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import typescript from 'typescript';
import { ROOT } from './machine';

/** The first argument of every `t(…)` in the source. One that is no plain string comes back as its code, marked. */
export function sourceMessages(root = ROOT) {
  const found = new Set();
  const visit = (node) => {
    if (typescript.isCallExpression(node) && /^(vscode\.l10n\.)?t$/.test(node.expression.getText())) {
      const [message] = node.arguments;
      found.add(
        typescript.isStringLiteralLike(message) ? message.text : `NOT A LITERAL: ${message.getText()}`,
      );
    }
    node.forEachChild(visit);
  };
  for (const folder of ['client', 'core', 'node', 'workspace', 'server', 'cli', 'embed']) {
    for (const file of readdirSync(join(root, folder), { recursive: true })
      .filter((name) => /\.tsx?$/.test(name))
      .sort()) {
      visit(typescript.createSourceFile(file, readFileSync(join(root, folder, file), 'utf8'), 99, true));
    }
  }
  return [...found];
}
