import type { CallOptions, CompletionRequest, JsonObject } from '@x/protocol';
import { authorizePrompt, authorizeResource } from '../access/authorize-item.js';
import { createTarget } from '../access/caller.js';
import type { DispatchContext } from '../dispatch/method-handler.js';
import { ProxiedCall } from '../dispatch/proxied-call.js';
import type { InboundRequest } from '../inbound/inbound-request.js';
import {
  createParamError,
  readObject,
  readOptionalObject,
  readPromptArguments,
  readString,
  readUri,
} from '../inbound/read-params.js';
import { MAX_URI_LENGTH } from '../limits/limits.js';
import { translatePrompt } from '../translate/translate-definition.js';
import type { TranslatedResult } from '../translate/translate-result.js';
import { fetchList } from './fetch-list.js';
import { serializeList } from './serialize-list.js';

export async function listPrompts(request: InboundRequest): Promise<TranslatedResult> {
  const { caller } = request;
  const { manager, toolNames } = caller.backend;
  const prompts = await fetchList(request, {
    key: 'name',
    listItems: (options) => manager.listPrompts({ ...options, names: toolNames }),
    isAllowed({ name }) {
      const { policy } = caller.grant;
      return manager.resolvePrompt(name).then(
        ({ server, prompt }) => policy.allowsItem(server, prompt),
        () => false,
      );
    },
  });
  return serializeList(request, 'prompts', prompts, translatePrompt);
}

export function getPrompt(request: InboundRequest, { suspendedCalls }: DispatchContext): Promise<unknown> {
  const { caller } = request;
  const name = readString(request.params, 'name');
  const args = readPromptArguments(request.params);
  const target = createTarget('prompt', name);
  const execute = async (options: CallOptions): Promise<unknown> => {
    await authorizePrompt(caller, name, target, options);
    return caller.backend.manager.getPrompt(name, args, { ...options, server: target.server });
  };
  return new ProxiedCall(request, { target, execute }, suspendedCalls).start();
}

export function completeArgument(
  request: InboundRequest,
  { suspendedCalls }: DispatchContext,
): Promise<unknown> {
  const { caller } = request;
  const completionRequest = readCompletionRequest(request.params);
  const { ref } = completionRequest;
  const target =
    ref.type === 'ref/prompt' ? createTarget('prompt', ref.name) : createTarget('resource', ref.uri);
  const execute = async (options: CallOptions): Promise<unknown> => {
    if (ref.type === 'ref/prompt') await authorizePrompt(caller, ref.name, target, options);
    else await authorizeResource(caller, target, options);
    return caller.backend.manager.complete(completionRequest, { ...options, server: target.server });
  };
  return new ProxiedCall(request, { target, execute }, suspendedCalls).start();
}

function readCompletionRequest(params: JsonObject): CompletionRequest {
  const ref = readObject(params, 'ref');
  const { type } = ref;
  if (type !== 'ref/prompt' && type !== 'ref/resource')
    throw createParamError('ref.type', '"ref/prompt" or "ref/resource"', type);
  const argument = readObject(params, 'argument');
  const context = readOptionalObject(params, 'context');
  return {
    ref: type === 'ref/prompt' ? { type, name: readString(ref, 'name') } : { type, uri: readUri(ref) },
    argument: {
      name: readString(argument, 'name'),
      value: argument.value == null ? '' : readString(argument, 'value', MAX_URI_LENGTH),
    },
    context: context && { arguments: readPromptArguments(context) },
  };
}
