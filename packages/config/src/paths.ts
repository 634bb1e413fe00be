import { isAbsolute, join, resolve } from 'node:path';
import type { Environment, SourceOptions } from './types.js';

/** The inputs of path and variable resolution. */
export interface PathContext {
  root: string;
  env: Environment;
}

export const CONFIG_NAMES = ['config.json', 'config.yaml', 'config.yml'];

export function createPathContext({ root = '.', env = process.env }: SourceOptions): PathContext {
  return { root: resolve(root), env };
}

export function getHomeDirectory(env: Environment): string {
  return (
    env[process.platform === 'win32' ? 'USERPROFILE' : 'HOME'] ||
    process.getBuiltinModule('node:os').homedir()
  );
}

export function startsWithHome(text: string): boolean {
  return text[0] === '~' && /^~($|[/\\])/.test(text);
}

export function expandHome(text: string, env: Environment): string {
  return startsWithHome(text) ? getHomeDirectory(env) + text.slice(1) : text;
}

export function resolvePath(path: string, { root, env }: PathContext): string {
  return resolve(root, expandHome(path, env));
}

/** The user's config directory: `mcp-tower` in `$XDG_CONFIG_HOME`, `%APPDATA%` or `~/.config`. */
export function userConfigDir({ env = process.env }: SourceOptions = {}): string {
  return join(getConfigHome(env), 'mcp-tower');
}

function getXdgConfigHome(env: Environment): string {
  const { XDG_CONFIG_HOME: given } = env;
  return given && isAbsolute(given) ? given : join(getHomeDirectory(env), '.config');
}

function getConfigHome(env: Environment): string {
  if (process.platform !== 'win32' || env.XDG_CONFIG_HOME) return getXdgConfigHome(env);
  return env.APPDATA || join(getHomeDirectory(env), 'AppData', 'Roaming');
}

const BASE_DIRECTORIES: Record<string, (env: Environment) => string> = {
  '<app>': (env) =>
    process.platform === 'darwin'
      ? join(getHomeDirectory(env), 'Library', 'Application Support')
      : getConfigHome(env),
  '<config>': getConfigHome,
  '<xdg>': getXdgConfigHome,
  '<codex>': (env) => env.CODEX_HOME || join(getHomeDirectory(env), '.codex'),
  '<opencodeFile>': (env) =>
    env.OPENCODE_CONFIG ||
    join(env.OPENCODE_CONFIG_DIR || join(getXdgConfigHome(env), 'opencode'), 'opencode.jsonc'),
};

/** Variables that move a host's files: `variable` and `suffix` replace `prefix`. The first match applies. */
const RELOCATIONS: [prefix: string, variable: string, suffix: string][] = [
  ['~/.claude.json', 'CLAUDE_CONFIG_DIR', '/.claude.json'],
  ['~/.claude/', 'CLAUDE_CONFIG_DIR', '/'],
  ['~/.gemini/', 'GEMINI_CLI_HOME', '/.gemini/'],
  ['~/.cline/data/settings/cline_mcp_settings.json', 'CLINE_MCP_SETTINGS_PATH', ''],
  ['~/.cline/data/', 'CLINE_DATA_DIR', '/'],
  ['~/.cline/', 'CLINE_DIR', '/'],
  ['~/.continue/', 'CONTINUE_GLOBAL_DIR', '/'],
  ['<xdg>/opencode/', 'OPENCODE_CONFIG_DIR', '/'],
  ['<app>/Code/', 'VSCODE_PORTABLE', '/user-data/'],
  ['<app>/Code/', 'VSCODE_APPDATA', '/Code/'],
];

/** Resolves a path template that starts with `~` or a key of `BASE_DIRECTORIES`, or is project-relative. */
export function resolveTemplate(template: string, paths: PathContext): string {
  for (const [prefix, variable, suffix] of RELOCATIONS) {
    const base = paths.env[variable]?.trim();
    if (base && template.startsWith(prefix))
      return resolvePath(base + suffix + template.slice(prefix.length), paths);
  }
  return resolvePath(
    template.replace(/^<\w+>/, (name) => BASE_DIRECTORIES[name]?.(paths.env) ?? name),
    paths,
  );
}
