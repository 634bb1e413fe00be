import { createList, createScalar, getMember, getText } from '../syntax/config-node.js';
import { variableName } from '../validation/scalar-validators.js';
import { lookupVariable } from '../variables.js';
import {
  applyAll,
  applyNested,
  applyRules,
  fromSeconds,
  ignoreKey,
  type KeyRule,
  mapTo,
  mapToFallback,
  matchBoolean,
  matchKind,
  matchValue,
  rejectUnsupported,
  setConstant,
  warnNotApplied,
} from './key-rules.js';
import { oauthSettings, sharedOAuth } from './oauth-keys.js';

const commandWithArgs: KeyRule = (value, entry, context) => {
  const [program, ...args] = value.kind === 'list' ? value.items : [];
  if (program) mapTo('command')(program, entry, context);
  if (args.length === 0) return;
  const later = entry.members.get('args');
  entry.members.set('args', createList(value.location, args));
  if (later) mapTo('args')(later, entry, context);
};

const headerFromVariable =
  (header: string): KeyRule =>
  (value, entry, context) => {
    const name = variableName.read(value, context);
    const found = name && lookupVariable(name, value.location, context);
    if (found) mapTo('headers', header)(createScalar(value.location, found), entry, context);
    else if (name)
      context.warn(value.location, `The environment variable ${name} is not set, so the header is omitted.`);
  };

const forwardedVariables: KeyRule = (value, entry, context) => {
  const names = value.kind === 'list' ? value.items.map((item) => getMember(item, 'name') ?? item) : [value];
  const remote =
    value.kind === 'list' && value.items.find((item) => getText(getMember(item, 'source')) === 'remote');
  if (remote) remoteExecution(remote, entry, context);
  mapTo('inherit_env')(createList(value.location, names), entry, context);
};

const webSocket: KeyRule = rejectUnsupported(
  'WebSocket servers, unless the program adds a transport for them',
);
const remoteExecution: KeyRule = rejectUnsupported('starting a server on another machine');
const hostCredentials: KeyRule = rejectUnsupported("the host's own credentials");
const headersHelper = (key: string): KeyRule =>
  rejectUnsupported(`"${key}", as loading runs no command. Use a header with a variable`);

/** Gemini CLI reads `search(query)` as `search`. */
export const geminiIncludedTools: KeyRule = (value, entry, context) => {
  const items = (value.kind === 'list' ? value.items : [value]).map((item) => {
    const name = getText(item)?.replace(/\(.*/s, '');
    return name ? createScalar(item.location, name) : item;
  });
  mapTo('tools', 'include')(createList(value.location, items), entry, context);
};

export const opencodeTimeout: KeyRule = matchKind(
  {
    map: applyNested({ startup: mapTo('connect_timeout'), execution: mapTo('timeout') }, () =>
      warnNotApplied('this timeout'),
    ),
  },
  mapTo('timeout'),
);

export const transportType: KeyRule = matchValue(
  { remote: ignoreKey, ws: webSocket, websocket: webSocket },
  mapTo('transport'),
);

/** Codex stores approval modes under `tools`, and a TOML file may also have Tower's rules there. */
export const toolsWithoutApprovals: KeyRule = applyNested(
  {},
  (tool) => (value, entry, context) =>
    getMember(value, 'approval_mode') ??
    getMember(value, 'output_token_limit') ??
    mapTo('tools', tool)(value, entry, context),
);

const IGNORED_KEYS = [
  ...['alwaysLoad', 'dev', 'gallery', 'version', 'metadata', 'remoteConfigured', 'source', 'settings'],
  ...['serverName', 'faviconUrl', 'supports_parallel_tool_calls', '$comment', '_comment', '//'],
  ...['startup_readiness', 'tool_input_schema_max_bytes'],
  // Pre-approval lists do not filter tools.
  ...['trust', 'autoApprove', 'alwaysAllow', 'default_tools_approval_mode'],
];

/** Keys with one meaning in all hosts, so that an entry can be copied between their files. */
export const SHARED_KEYS: ReadonlyMap<string, KeyRule> = new Map(
  Object.entries<KeyRule>({
    ...Object.fromEntries(IGNORED_KEYS.map((key) => [key, ignoreKey])),

    command: matchKind(
      { list: commandWithArgs, map: applyNested({ path: mapTo('command') }) },
      mapTo('command'),
    ),
    environment: mapTo('env'),
    envFile: mapTo('env_file'),
    env_vars: forwardedVariables,

    type: transportType,
    transportType: mapToFallback('transport'),
    transport: matchKind(
      {
        map: (value, entry, context) =>
          value.kind === 'map' && applyRules(SHARED_KEYS, value, entry, context),
      },
      mapTo('transport'),
    ),
    url: mapToFallback('url'),
    serverUrl: mapTo('url'),
    httpUrl: applyAll(mapTo('url'), setConstant('transport', 'http')),
    http_headers: mapTo('headers'),
    env_http_headers: applyNested({}, headerFromVariable),
    requestOptions: applyNested({ headers: mapTo('headers'), caBundlePath: mapTo('ca_file') }, () =>
      warnNotApplied('this HTTP option'),
    ),

    bearer_token_env_var: mapTo('token_env'),
    auth: matchKind(
      { map: oauthSettings },
      matchValue({ ema_auth: hostCredentials, chatgpt: hostCredentials }, mapTo('auth')),
    ),
    oauth: sharedOAuth,
    scopes: mapTo('oauth', 'scopes'),

    enabled: matchBoolean(ignoreKey, setConstant('disabled', true)),
    tools: matchKind({ list: mapTo('tools', 'include') }, mapTo('tools')),
    includeTools: mapTo('tools', 'include'),
    enabled_tools: mapTo('tools', 'include'),
    excludeTools: mapTo('tools', 'exclude'),
    disabledTools: mapTo('tools', 'exclude'),
    disabled_tools: mapTo('tools', 'exclude'),

    tool_timeout_sec: fromSeconds(mapTo('timeout')),
    startup_timeout_sec: fromSeconds(mapTo('connect_timeout')),
    startup_timeout_ms: mapToFallback('connect_timeout'),
    connectionTimeout: mapTo('connect_timeout'),

    watchPaths: warnNotApplied('restarts on changed files'),
    oauth_resource: mapTo('oauth', 'resource'),
    sandboxEnabled: matchBoolean(
      rejectUnsupported("VS Code's sandboxes, and will not start this server without one"),
    ),
    headersHelper: headersHelper('headersHelper'),
    http_headers_helper: headersHelper('http_headers_helper'),
    bearer_token: rejectUnsupported('"bearer_token". Name a variable in "bearer_token_env_var"'),
    authProviderType: matchValue({ dynamic_discovery: ignoreKey }, rejectUnsupported('Google credentials')),
    targetAudience: ignoreKey,
    targetServiceAccount: ignoreKey,
    tcp: webSocket,
    uses: rejectUnsupported("references to Continue's hub. Write out the command or URL"),
    remote: matchBoolean(remoteExecution),
    environment_id: matchValue({ local: ignoreKey }, remoteExecution),
    omit_tools_from: warnNotApplied('the surfaces from which Codex omits tools'),
    experimental_environment: matchValue({ local: ignoreKey }, remoteExecution),
  }),
);
