import type { ContractOf, Operation, ReplyOf } from '@contracts/operations';
import { apiReply, memberToken, urlOf } from './client';

/** Enough for a few hundred kilobytes on the slowest line. */
const TIMEOUT_MS = 120_000;

type UploadOperation = {
  [Op in Operation]: ContractOf<Op> extends { upload: object } ? Op : never;
}[Operation];

export interface UploadOptions {
  /** Told what share of the bytes has gone, from 0 to 1. */
  onProgress?: (fraction: number) => void;
  signal: AbortSignal;
  query?: Record<string, string>;
}

/** Calls a route that takes a file. Not through `fetch`, which tells nothing of progress. */
export async function apiUpload<Op extends UploadOperation>(
  operation: Op,
  file: Blob,
  { onProgress, signal, query }: UploadOptions,
): Promise<ReplyOf<Op>> {
  const [method = '', path = ''] = operation.split(' ');
  const token = await memberToken();
  signal.throwIfAborted();

  const answer = new Promise<Response>((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(method, urlOf(path, { query }));
    request.timeout = TIMEOUT_MS;
    if (token) request.setRequestHeader('Authorization', `Bearer ${token}`);
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    request.onloadend = () => {
      const { status, responseText } = request;
      if (status === 0) reject(new Error('The upload was cut off.'));
      else resolve(new Response(responseText, { status }));
    };
    signal.addEventListener('abort', () => request.abort());
    request.send(file);
  });
  return apiReply<Op>(answer);
}
