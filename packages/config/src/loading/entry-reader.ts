import { endpointsOf, mergeReplica, pickVariables } from '../endpoints.js';
import { EntryContext, type FileContext, type ValidationOptions } from '../entry-context.js';
import type { Dialect } from '../hosts/dialect.js';
import { TOWER } from '../hosts/hosts.js';
import { applyRules } from '../hosts/key-rules.js';
import { SHARED_KEYS } from '../hosts/shared-keys.js';
import type { Toggles } from '../hosts/toggles.js';
import {
  type ConfigNode,
  createMap,
  getKeyLocation,
  getMember,
  getText,
  type MapNode,
  type SourceLocation,
} from '../syntax/config-node.js';
import { encodeTemplates, TENANT_MARKER } from '../tenants/tenant-template.js';
import { addBareNames } from '../tool-policy.js';
import type { Environment, Problem, ServerDefinition } from '../types.js';
import { validateConstraints } from '../validation/constraints.js';
import type { RawEndpoint } from '../validation/endpoint-fields.js';
import { serverValidator } from '../validation/server-validator.js';
import { addContainerVariables } from './container-variables.js';
import { expandHomeInEndpoint, loadEnvFiles } from './resolve-command.js';
import { isShell, unwrapShell } from './unwrap-shell.js';

/** The result of parsing one entry. An invalid entry has no `definition`, but still reserves its name. */
export interface ParsedEntry {
  name?: string;
  location: SourceLocation;
  definition?: ServerDefinition;
  problems: Problem[];
}

/** `key` is the name of an entry in a map. The result is a promise only if the entry has env files. */
export type EntryReader = (node: ConfigNode, key?: string) => ParsedEntry | Promise<ParsedEntry>;

export function createEntryReader(
  fileContext: FileContext<Dialect>,
  toggles: Toggles,
  options?: ValidationOptions,
): EntryReader {
  const { dialect, paths } = fileContext;
  const rules = new Map([...SHARED_KEYS, ...Object.entries(dialect.keys ?? {})]);
  return (node, key) => {
    const context = new EntryContext(fileContext, options);
    const name = readName(node, key, context);
    const translated = createMap(node.location);
    if (node.kind === 'map') applyRules(rules, node, translated, context);
    const rawServer = serverValidator.read(translated, context);
    if (name === undefined) return { location: node.location, problems: context.problems };

    const server = Object.assign({ cwd: paths.root }, rawServer) as ServerDefinition;
    const tools = toggles.restrictTools(addBareNames(server.tools, name), name, context);
    if (Object.keys(tools).length > 0) server.tools = tools;
    server.name = name;
    if (toggles.isDisabled(server)) server.disabled = true;

    const endpoints = listOwnEndpoints(server);
    for (const endpoint of endpoints) {
      if (dialect !== TOWER) Object.assign(endpoint, unwrapShell(endpoint));
      expandHomeInEndpoint(endpoint, paths.env);
    }
    if (!endpoints.some(({ env_file }) => env_file))
      return toParsedEntry(server, translated, context, dialect);
    return loadEnvFiles(endpoints, getKeyLocation(translated, 'env_file'), context).then(() =>
      toParsedEntry(server, translated, context, dialect),
    );
  };
}

function readName(node: ConfigNode, key: string | undefined, context: EntryContext): string | undefined {
  const { location } = node;
  const rawName = (key ?? getText(getMember(node, 'name')))?.trim() ?? '';
  const name = /^\P{Cc}+$/u.test(rawName) ? rawName : undefined;
  if (node.kind !== 'map') context.error(location, 'A server must be a map, with a "command" or a "url".');
  else if (rawName === '') context.error(location, 'This entry has no "name", so it is skipped.');
  else if (name === undefined) context.error(location, 'The name contains a control character.');
  return name;
}

function toParsedEntry(
  server: ServerDefinition,
  node: MapNode,
  context: EntryContext,
  dialect: Dialect,
): ParsedEntry {
  const { location } = node;
  const { name } = server;
  const definition = resolveDefinition(server, node, context, dialect);
  // Problems of a disabled server have no effect, so they are not reported.
  if (server.disabled) {
    return {
      name,
      location,
      definition: { ...(!context.failed && definition), name, disabled: true },
      problems: [],
    };
  }
  if (!context.failed) validateConstraints(definition, node, context, dialect.missingEndpointMessage);
  const { problems, failed } = context;
  for (const problem of problems) {
    problem.server = name;
    if (server.required && failed) problem.required = true;
  }
  return { name, location, definition: failed ? undefined : definition, problems };
}

/** The entry and its replicas, unmerged. */
function listOwnEndpoints(server: ServerDefinition): RawEndpoint[] {
  return server.replicas ? [server, ...server.replicas] : [server];
}

/** Modifies `resolved`. */
function resolveDefinition(
  resolved: ServerDefinition,
  node: MapNode,
  context: EntryContext,
  dialect: Dialect,
): ServerDefinition {
  const { paths } = context;
  if (resolved.transport === 'stdio') delete resolved.url;
  const argsLocation = getKeyLocation(node, 'args');
  for (const endpoint of listOwnEndpoints(resolved)) {
    const env = addContainerVariables(
      endpoint === resolved ? resolved : mergeReplica(resolved, endpoint),
      argsLocation,
      context,
    );
    if (env) endpoint.env = env;
  }
  if (context.tenantLocation && endpointsOf(resolved).some(passesTenantToShell))
    context.error(argsLocation, 'A shell would run the tenant id as code. Pass ${tenant} in "env".');
  if (resolved.url && dialect.urlTransport) resolved.transport ??= dialect.urlTransport;
  const sourceEnv = paths.env === process.env ? undefined : pickSourceVariables(resolved, paths.env);
  if (sourceEnv) resolved.source_env = sourceEnv;
  if (context.secrets) resolved.secrets = [...context.secrets];
  return resolved.isolation === 'tenant' ? encodeTemplates(resolved) : resolved;
}

function pickSourceVariables(server: ServerDefinition, env: Environment): Record<string, string> | undefined {
  const endpoints = listOwnEndpoints(server);
  if (!endpoints.some(({ token_env, inherit_env }) => token_env || inherit_env)) return undefined;
  const names = endpoints.flatMap(({ token_env, inherit_env }) => [
    token_env ?? [],
    inherit_env === true ? Object.keys(env) : inherit_env || [],
  ]);
  return pickVariables(names.flat(), env);
}

function passesTenantToShell({ command = '', args = [] }: ServerDefinition): boolean {
  return isShell(command) && args.some((arg) => arg.includes(TENANT_MARKER));
}
