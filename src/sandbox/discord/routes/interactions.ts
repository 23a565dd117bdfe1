import { Rejection } from '../errors.ts';
import type { Files } from '../files.ts';
import type { Interactions } from '../interactions.ts';
import type { Message, Messages } from '../messages.ts';
import { messagePayload } from '../payloads.ts';
import { draftOf, type Routes } from '../rest.ts';

const WEBHOOK = '/webhooks/{webhook_id}/{webhook_token}';

/** An interaction's callback, and what its token may do afterwards. None of it needs any channel permission. */
export function interactionRoutes(interactions: Interactions, messages: Messages, files: Files): Routes {
  function ownMessage(applicationId: string, token: string, id: string): Message {
    const interaction = interactions.authorised(applicationId, token);
    const { channel, original } = interaction;
    const message = messages.find(channel, id === '@original' ? (original?.id ?? '') : id);
    if (!message || (message !== original && message.cause !== interaction)) throw new Rejection('unknownMessage');
    return message;
  }

  const messageRoutes = (segment: string): Routes => ({
    [`GET ${WEBHOOK}/messages/${segment}`]: (_, applicationId, token, id = segment) =>
      messagePayload(ownMessage(applicationId, token, id), files),
    [`PATCH ${WEBHOOK}/messages/${segment}`]: (call, applicationId, token, id = segment) =>
      messagePayload(messages.edit(ownMessage(applicationId, token, id), draftOf(call)), files),
    [`DELETE ${WEBHOOK}/messages/${segment}`]: (_, applicationId, token, id = segment) =>
      void messages.delete(ownMessage(applicationId, token, id)),
  });

  return {
    'POST /interactions/{interaction_id}/{interaction_token}/callback': ({ body, uploads, query }, id, token) => {
      const [{ type, original }, callback] = interactions.answer(id, token, body, uploads);
      if (query.get('with_response') !== 'true') return undefined;
      return {
        interaction: {
          id,
          type,
          response_message_id: original?.id,
          response_message_loading: original?.loading,
          response_message_ephemeral: original && original.viewer !== undefined,
        },
        resource: { type: callback.type, message: original && messagePayload(original, files) },
      };
    },
    [`POST ${WEBHOOK}`]: (call, applicationId, token) => {
      const interaction = interactions.authorised(applicationId, token);
      const { channel, original } = interaction;
      // The first follow-up to a deferral fills its placeholder, whose audience is already fixed.
      const message = original?.loading
        ? messages.edit(original, draftOf(call))
        : messages.send(channel, draftOf(call), interaction);
      return messagePayload(message, files);
    },
    ...messageRoutes('@original'),
    ...messageRoutes('{message_id}'),
  };
}
