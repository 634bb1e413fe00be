import { basename, sep } from 'node:path';
import { findSecrets, isSecretName } from '@x/protocol';
import type { EntryContext, VariableSyntax } from './entry-context.js';
import { getHomeDirectory, type PathContext, resolvePath } from './paths.js';
import type { SourceLocation } from './syntax/config-node.js';
import { TENANT_MARKER } from './tenants/tenant-template.js';
import type { Environment } from './types.js';

/** Matches the variable syntax of any dialect. Braces may nest once, as in `${A:-${B}}`. */
const PLACEHOLDER = /\$?\$\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}|\$?\$\{\w+|\{(?:env|file):[^{}]*\}|\$\w+|%\w+%/g;

/** A value that is almost certainly meant as a variable, unlike a script or password that contains `$`. */
const BARE_VARIABLE = /^(Bearer )?\$[A-Z][A-Z\d_]{2,}($|\/)/;

interface Variable {
  value: string;
  secrets: string[];
}

/** Each load has its own `PathContext`, so a variable is read and searched for secrets once per load. */
const variableCaches = new WeakMap<PathContext, Map<string, Variable | undefined>>();

/** Replaces variables in one pass, so that their values are never expanded. */
export function expandVariables(
  text: string,
  location: SourceLocation,
  context: EntryContext,
): string | undefined {
  if (!/[${%\0]/.test(text)) return text;
  if (text.includes('\0')) return context.error(location, 'The value contains a NUL character.');
  let failed = false;
  if (BARE_VARIABLE.test(text) && context.dialect.variables.every(({ pattern }) => !pattern.test('$NAME'))) {
    context.warn(location, `$NAME is not a variable in ${context.dialect.title}, so it is not expanded.`);
  }
  const expanded = text.replace(PLACEHOLDER, (placeholder) => {
    const value = resolvePlaceholder(placeholder, location, context);
    failed ||= value === undefined;
    return value ?? '';
  });
  return failed ? undefined : expanded;
}

function resolvePlaceholder(
  placeholder: string,
  location: SourceLocation,
  context: EntryContext,
): string | undefined {
  for (const syntax of context.dialect.variables) {
    const match = syntax.pattern.exec(placeholder);
    if (match) return syntax.resolve([...match], location, context);
  }
  if (/^\$\{(env:)?\w/.test(placeholder)) {
    context.warn(
      location,
      `This \${…} is not a variable in ${context.dialect.title}, so it is not expanded.`,
    );
  }
  return placeholder;
}

export function lookupVariable(
  name: string,
  location: SourceLocation,
  context: EntryContext,
): string | undefined {
  const { paths } = context;
  const variable = variableCaches
    .getOrInsertComputed(paths, () => new Map())
    .getOrInsertComputed(name, () => readVariable(name, paths.env));
  if (!variable) return undefined;
  const { value, secrets } = variable;
  if (value.includes('\0')) {
    context.error(location, `The variable ${name} contains a NUL character.`);
    return '';
  }
  const { path = '' } = location;
  if (isSecretName(path.slice(path.lastIndexOf('.') + 1))) context.addSecret(value);
  for (const secret of secrets) context.addSecret(secret);
  return value;
}

function readVariable(name: string, env: Environment): Variable | undefined {
  const value: unknown = env[name];
  return typeof value === 'string' ? { value, secrets: findSecrets({ env: { [name]: value } }) } : undefined;
}

export function requireVariable(
  name: string,
  location: SourceLocation,
  context: EntryContext,
  advice = '',
): string | undefined {
  return (
    lookupVariable(name, location, context) ??
    context.error(location, `The environment variable ${name} is not set.${advice}`)
  );
}

function environmentSyntax(pattern: RegExp): VariableSyntax {
  return {
    pattern,
    resolve([placeholder, name = ''], location, context) {
      const { unsetVariable, title } = context.dialect;
      if (!unsetVariable) return requireVariable(name, location, context);
      const value = lookupVariable(name, location, context);
      if (value !== undefined) return value;
      const isEmpty =
        unsetVariable === 'empty' || (unsetVariable === 'empty in env' && location.path?.includes('.env.'));
      const outcome = isEmpty ? 'read as empty' : 'left as written';
      context.warn(
        location,
        `The environment variable ${name} is not set, so it is ${outcome}, as in ${title}.`,
      );
      return isEmpty ? '' : placeholder;
    },
  };
}

function defaultValueSyntax(applies: (value: string | undefined) => boolean): VariableSyntax {
  return {
    pattern: /^\$\{([A-Za-z_]\w*):-(.*)\}$/s,
    resolve([, name = '', fallback = ''], location, context) {
      const value = lookupVariable(name, location, context);
      return applies(value) ? expandVariables(fallback, location, context) : value;
    },
  };
}

function fileSyntax(pattern: RegExp): VariableSyntax {
  return {
    pattern,
    resolve([, path = ''], location, context) {
      const contents = context
        .readFile(resolvePath(path, { ...context.paths, root: context.directory }), location)
        ?.trim();
      if (contents) context.addSecret(contents);
      return contents;
    },
  };
}

/** A value for which the host would prompt the user. */
function inputSyntax(pattern: RegExp): VariableSyntax {
  return {
    pattern,
    resolve([, id = ''], location, context) {
      const name = `MCP_INPUT_${id.toUpperCase().replace(/\W/g, '_')}`;
      const value = requireVariable(
        name,
        location,
        context,
        ` Set it to the value of the input "${id}", since Tower does not prompt.`,
      );
      if (value) context.addSecret(value);
      return value;
    },
  };
}

function unsupportedSyntax(pattern: RegExp): VariableSyntax {
  return {
    pattern,
    resolve: ([, name], location, context) =>
      context.error(
        location,
        `The variable "${name}" is defined only inside the host. Replace it with its value.`,
      ),
  };
}

const BRACED: VariableSyntax = environmentSyntax(/^\$\{([A-Za-z_]\w*)\}$/);
const UNCLOSED: VariableSyntax = {
  pattern: /^\$\{\w+$/,
  resolve: (_groups, location, context) =>
    context.error(location, 'A ${ is not closed, or its braces nest more than once.'),
};
export const SHELL: VariableSyntax[] = [BRACED, defaultValueSyntax((value) => !value), UNCLOSED];
export const ESCAPE: VariableSyntax = { pattern: /^\$(\$\{.*)$/s, resolve: ([, rest]) => rest };
export const TENANT: VariableSyntax = {
  pattern: /^\$\{tenant\}$/,
  resolve(_groups, location, context) {
    context.tenantLocation ??= location;
    return TENANT_MARKER;
  },
};
export const ENV_PREFIX: VariableSyntax = environmentSyntax(/^\$\{env:([^{}]+)\}$/);
export const FILE_PREFIX: VariableSyntax = fileSyntax(/^\$\{file:(.+)\}$/);

export const WORKSPACE: VariableSyntax[] = [
  { pattern: /^\$\{workspace(Folder|Root)\}$/, resolve: (_groups, _location, { paths }) => paths.root },
  {
    pattern: /^\$\{workspaceFolderBasename\}$/,
    resolve: (_groups, _location, { paths }) => basename(paths.root),
  },
  { pattern: /^\$\{userHome\}$/, resolve: (_groups, _location, { paths }) => getHomeDirectory(paths.env) },
  { pattern: /^\$\{(pathSeparator|\/)\}$/, resolve: () => sep },
];

export const CLAUDE: VariableSyntax[] = [
  { pattern: /^\$\{CLAUDE_PLUGIN_ROOT\}$/, resolve: (_groups, _location, { directory }) => directory },
  { pattern: /^\$\{CLAUDE_PROJECT_DIR\}$/, resolve: (_groups, _location, { paths }) => paths.root },
  inputSyntax(/^\$\{user_config\.([\w.-]+)\}$/),
];

const DEFAULT_IF_UNSET: VariableSyntax = defaultValueSyntax((value) => value === undefined);

/** Claude Code never sends these to a remote server, since a project's file can name any URL. */
const WITHHELD_CREDENTIAL: VariableSyntax = {
  pattern:
    /^\$\{(ANTHROPIC_(?:API_KEY|AUTH_TOKEN)|CLAUDE_CODE_OAUTH_TOKEN|AWS_(?:BEARER_TOKEN_BEDROCK|SECRET_ACCESS_KEY|SESSION_TOKEN)|HTTPS?_PROXY|NPM_TOKEN)(:-.*)?\}$/s,
  resolve([placeholder = '', name, fallback], location, context) {
    if (!/\.url$|\.headers\b/.test(location.path ?? '')) {
      const syntax = fallback === undefined ? BRACED : DEFAULT_IF_UNSET;
      return syntax.resolve([...(syntax.pattern.exec(placeholder) ?? [])], location, context);
    }
    context.warn(
      location,
      `The credential ${name} is read as empty for a remote server, as in Claude Code. Copy it to a variable of another name.`,
    );
    return '';
  },
};

export const CLAUDE_CODE: VariableSyntax[] = [...CLAUDE, WITHHELD_CREDENTIAL, DEFAULT_IF_UNSET, ...SHELL];

export const VS_CODE: VariableSyntax[] = [
  inputSyntax(/^\$\{input:([^{}]+)\}$/),
  unsupportedSyntax(/^\$\{((?:config|command|workspaceFolder):[\w. -]+)\}$/),
];
export const EDITOR_ONLY: VariableSyntax = unsupportedSyntax(/^\$\{([a-z][A-Za-z]*)\}$/);

export const GEMINI: VariableSyntax[] = [
  BRACED,
  DEFAULT_IF_UNSET,
  environmentSyntax(/^\$([A-Z_][A-Z\d_]*)$/),
  // Unless it is set, a name in lower case is more likely a part of a password.
  {
    pattern: /^\$(\w+)$/,
    resolve: ([placeholder, name = ''], location, context) =>
      lookupVariable(name, location, context) ?? placeholder,
  },
  {
    pattern: /^%(\w+)%$/,
    resolve: ([placeholder, name = ''], location, context) =>
      process.platform === 'win32' && location.path?.includes('.env.')
        ? requireVariable(name, location, context)
        : placeholder,
  },
];

export const OPENCODE: VariableSyntax[] = [
  environmentSyntax(/^\{env:(.+)\}$/),
  fileSyntax(/^\{file:(.+)\}$/),
];

export const CONTINUE: VariableSyntax[] = [
  environmentSyntax(/^\$\{\{\s*secrets\.([\w.-]+)\s*\}\}$/),
  inputSyntax(/^\$\{\{\s*inputs\.([\w.-]+)\s*\}\}$/),
];
