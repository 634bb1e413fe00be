import type { FileContext } from '../entry-context.js';
import { compileGlobs } from '../glob.js';
import { resolveTemplate } from '../paths.js';
import type { ProblemCollector } from '../problems.js';
import type { MapNode } from '../syntax/config-node.js';
import { parseFile } from '../syntax/parse-file.js';
import { getCanonicalPath } from '../tracked-file-system.js';
import type { ServerDefinition, ToolRules } from '../types.js';
import { getByKeyPath } from './detect-dialect.js';
import type { Dialect } from './dialect.js';
import type { ToggleRule } from './toggle-rules.js';

/** The servers and tools that a host's settings disable from outside the entries. */
export interface Toggles {
  isDisabled(server: ServerDefinition): boolean;
  /** The result allows a tool only if `rules` and every setting allow it. */
  restrictTools(rules: ToolRules, server: string, collector: ProblemCollector): ToolRules;
}

export const NO_TOGGLES: Toggles = { isDisabled: () => false, restrictTools: (rules) => rules };

/** Throws if a settings file is unreadable, since ignoring it could enable a disabled server. */
export async function readToggles(
  root: MapNode,
  { dialect, paths, fileSystem }: FileContext<Dialect>,
): Promise<Toggles> {
  const parsed = new Map([[getCanonicalPath(root.location.file ?? ''), root]]);
  const rules: ToggleRule[] = [];
  for (const { read, keys, files: templates } of dialect.toggles ?? []) {
    const documents = new Set<MapNode>();
    for (const file of templates.map((template) => resolveTemplate(template, paths))) {
      if (!fileSystem.exists(file) || fileSystem.readText(file).trim() === '') continue;
      const settings =
        parsed.get(getCanonicalPath(file)) ?? (await parseFile(fileSystem.readText(file), file));
      parsed.set(getCanonicalPath(file), settings);
      documents.add(settings);
    }
    const values = [...documents.add(root)].flatMap(
      (settings) => getByKeyPath(settings, keys, paths.root) ?? [],
    );
    if (values.length > 0) rules.push(read(values, paths.env));
  }
  if (rules.length === 0) return NO_TOGGLES;
  return {
    isDisabled: (server) => rules.some(({ isDisabled }) => isDisabled?.(server)),
    restrictTools: (own, server, collector) =>
      rules.reduce(
        (all, { filterTools }) => intersectRules(all, filterTools?.(server, collector) ?? {}),
        own,
      ),
  };
}

function intersectRules(rules: ToolRules, { include, exclude }: ToolRules): ToolRules {
  const own = rules.include;
  const common = own &&
    include && [...own.filter(compileGlobs(include)), ...include.filter(compileGlobs(own))];
  return {
    ...rules,
    ...(include && { include: common ?? include }),
    ...(exclude && { exclude: [...(rules.exclude ?? []), ...exclude] }),
  };
}
