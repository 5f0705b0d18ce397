import { useEffect, useRef, useState } from 'react';
import { uploadPicture } from './api/upload-picture';

type UploadState =
  | { step: 'none'; picture?: undefined }
  | { step: 'done'; picture?: undefined }
  | { step: 'held'; picture: Blob }
  | { step: 'sending'; picture: Blob; fraction: number }
  /** Without a picture if it was refused before it could be sent. */
  | { step: 'failed'; picture?: Blob; error: unknown };

export interface PictureUpload {
  state: UploadState;
  /** Keeps a picture to be sent later. */
  hold: (picture: Blob) => void;
  /** Resolves to its address, or to null if it was cancelled. A failure is kept, and thrown too. */
  send: (picture: Blob) => Promise<string | null>;
  refuse: (error: unknown) => void;
  cancel: () => void;
}

/** One picture on its way to the server. Each step ends the upload before it, as does leaving. */
export function usePictureUpload(): PictureUpload {
  const [state, setState] = useState<UploadState>({ step: 'none' });
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  function moveTo(next: UploadState): void {
    running.current?.abort();
    setState(next);
  }

  async function send(picture: Blob): Promise<string | null> {
    moveTo({ step: 'sending', picture, fraction: 0 });
    running.current = new AbortController();
    const { signal } = running.current;
    const onProgress = (fraction: number): void => {
      if (!signal.aborted) setState({ step: 'sending', picture, fraction });
    };
    try {
      const url = await uploadPicture(picture, { signal, onProgress });
      signal.throwIfAborted();
      setState({ step: 'done' });
      return url;
    } catch (error) {
      if (signal.aborted) return null;
      setState({ step: 'failed', picture, error });
      throw error;
    }
  }

  return {
    state,
    send,
    hold: (picture) => moveTo({ step: 'held', picture }),
    refuse: (error) => moveTo({ step: 'failed', error }),
    cancel: () => moveTo({ step: 'none' }),
  };
}
