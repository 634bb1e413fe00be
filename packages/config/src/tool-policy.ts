import { compileGlob, compileGlobs, isGlob } from './glob.js';
import type { ToolRules, ToolSettings } from './types.js';

/** Both methods take the server's own, unqualified tool name. */
export interface ToolPolicy {
  /** `exclude` wins over `include`. An empty `include` allows nothing. */
  allows(toolName: string): boolean;
  /** A tool's own settings win over those of globs, and a later glob over an earlier one. */
  settings(toolName: string): ToolSettings;
}

const NONE: ToolSettings = Object.freeze({});

export function toolPolicy(rules: ToolRules | undefined): ToolPolicy {
  const { include, exclude = [], ...rest } = rules ?? {};
  const included = include && compileGlobs(include);
  const excluded = compileGlobs(exclude);
  const byName = new Map(Object.entries(rest as Record<string, ToolSettings>));
  const byGlob = [...byName]
    .filter(([pattern]) => isGlob(pattern))
    .map(([pattern, settings]) => ({ matches: compileGlob(pattern), settings }));
  return {
    allows: (name) => (included?.(name) ?? true) && !excluded(name),
    settings(name) {
      if (byGlob.length === 0) return byName.get(name) ?? NONE;
      const merged: ToolSettings = {};
      for (const { matches, settings } of byGlob) if (matches(name)) Object.assign(merged, settings);
      return Object.assign(merged, byName.get(name));
    },
  };
}

/** Adds `<tool>` for each `<server>__<tool>` in a filter, since users copy the qualified name. */
export function addBareNames(rules: ToolRules | undefined, server: string): ToolRules {
  if (!rules) return {};
  const prefix = `${server}__`;
  const widen = (globs: string[]): string[] =>
    globs.flatMap((glob) => (glob.startsWith(prefix) ? [glob, glob.slice(prefix.length)] : glob));
  const { include, exclude } = rules;
  return {
    ...rules,
    ...(include && { include: widen(include) }),
    ...(exclude && { exclude: widen(exclude) }),
  };
}
