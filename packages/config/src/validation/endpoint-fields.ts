import { LEGACY_REVISIONS, MODERN_REVISIONS } from '@x/protocol';
import { normalizeName } from '../nearest.js';
import { getText } from '../syntax/config-node.js';
import type { EndpointDefinition } from '../types.js';
import { oauthValidator } from './oauth-validator.js';
import {
  absolutePath,
  booleanValue,
  nonEmptyString,
  oneOf,
  templateString,
  uncheckedObject,
  variableName,
} from './scalar-validators.js';
import { stringMap } from './string-map.js';
import {
  type FieldValidators,
  listOf,
  refineValidator,
  type Validator,
  withDescription,
} from './validator.js';

/** An endpoint before its env files are loaded. */
export interface RawEndpoint extends Omit<EndpointDefinition, 'shell_fallback'> {
  env_file?: string[];
}

const TRANSPORTS = new Map(
  Object.entries({ stdio: 'stdio', local: 'stdio', http: 'http', streamablehttp: 'http', sse: 'sse' }),
);

const transport: Validator<string> = refineValidator(
  nonEmptyString,
  { ...nonEmptyString.schema, examples: ['stdio', 'http', 'sse'] },
  (name) => TRANSPORTS.get(normalizeName(name)) ?? name,
);

const templateList: Validator<string[]> = listOf(templateString);
const args: Validator<string[]> = {
  schema: templateList.schema,
  read: (node, context) =>
    node.kind === 'scalar' && /\S\s+\S/.test(getText(node) ?? '')
      ? context.error(
          node.location,
          'Expected a list with one item for each argument; text is never split on spaces.',
        )
      : templateList.read(node, context),
};

/** A header that an empty variable leaves without a value or credentials is omitted, so that OAuth applies. */
const headerValue: Validator<string> = refineValidator(
  templateString,
  templateString.schema,
  (text, node, context) => {
    const value = text.trim();
    if (/[\r\n]/.test(value)) return context.error(node.location, 'The header value contains a line break.');
    if (!/^(bearer|basic|token)?$/i.test(value)) return value;
    const isAuthorization = /\bauthorization$/i.test(node.location.path ?? '');
    return isAuthorization || (value === '' && getText(node)?.trim()) ? undefined : value;
  },
);

const inheritEnv: Validator<boolean | string[]> = {
  schema: { anyOf: [booleanValue.schema, listOf(variableName).schema] },
  read: (node, context) => (node.kind === 'list' ? listOf(variableName) : booleanValue).read(node, context),
};

export const ENDPOINT_FIELDS: FieldValidators<RawEndpoint> = {
  command: withDescription('The program to start. Its arguments go in args.', nonEmptyString),
  args: withDescription('The arguments, one item each.', args),
  env: withDescription(
    'Variables for the program.',
    stringMap(templateString, /^(\w+)=(.*)$/s, /^[^=\s]+$/, '{ "NAME": "value" }'),
  ),
  env_file: withDescription('Dotenv files with more variables; env wins.', {
    ...listOf(absolutePath),
    schema: { anyOf: [absolutePath.schema, listOf(absolutePath).schema] },
  }),
  cwd: withDescription('The working directory. Default: the project root.', absolutePath),
  inherit_env: withDescription("Passes the host's whole environment, or the named variables.", inheritEnv),
  url: withDescription('The endpoint URL. Overrides command.', nonEmptyString),
  headers: withDescription(
    'Sent with every request.',
    stringMap(headerValue, /^([\w-]+):\s*(.*)$/s, /^[\w!#$%&'*+.^`|~-]+$/, '{ "X-Name": "value" }'),
  ),
  auth: withDescription(
    'Default: bearer with a token_env, else OAuth when asked.',
    oneOf(['bearer', 'oauth', 'none']),
  ),
  token_env: withDescription('The variable that holds a bearer token.', variableName),
  oauth: withDescription('OAuth settings.', oauthValidator),
  ca_file: withDescription('A PEM file of further certificate authorities to trust.', absolutePath),
  transport: withDescription(
    'stdio, http, sse or the name of a custom transport. Default: detected.',
    transport,
  ),
  options: withDescription('Passed unchecked to a custom transport.', uncheckedObject),
  protocol: withDescription(
    'The era or revision of MCP to speak.',
    oneOf(['auto', 'legacy', 'modern', ...MODERN_REVISIONS, ...LEGACY_REVISIONS]),
  ),
};
