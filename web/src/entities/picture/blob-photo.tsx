import { useCallback, type ReactNode } from 'react';

const OVER_PARENT = { position: 'absolute', inset: 0, width: '100%', height: '100%' } as const;

/** A picture that is not uploaded yet, over its parent. */
export function BlobPhoto({ picture }: { picture: Blob }): ReactNode {
  const show = useCallback(
    (image: HTMLImageElement) => {
      image.src = URL.createObjectURL(picture);
      return () => URL.revokeObjectURL(image.src);
    },
    [picture],
  );
  return <img ref={show} alt="" style={OVER_PARENT} />;
}
