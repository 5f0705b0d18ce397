import { styled } from '@mui/material/styles';
import { useState, type ReactNode } from 'react';

const Image = styled('img')(({ theme }) => ({
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  objectFit: 'cover',
  // A press that began on a photo would be lost if the photo then proved dead and went.
  pointerEvents: 'none',
  // Hides the stand-in from behind a photo with transparent parts.
  '&[data-loaded="true"]': { backgroundColor: theme.vars.palette.background.paper },
}));

/** How far a photo may be stretched over the screen's pixels before it looks soft. */
const MOST_STRETCH = 1.15;

function looksSoft({ width, height, naturalWidth, naturalHeight }: HTMLImageElement): boolean {
  return Math.max(width / naturalWidth, height / naturalHeight) * devicePixelRatio > MOST_STRETCH;
}

interface PhotoProps {
  src: string;
  /** A larger copy. It is laid over the first once the page works, if the screen needs it. */
  sharper?: string;
  eager?: boolean;
  /** Shown only if the photo is dead, and so costs nothing otherwise. */
  fallback?: ReactNode;
}

/** A photo over its parent, whose own content stands in while the photo is slow or if it is dead. */
export function Photo(props: PhotoProps): ReactNode {
  return <Attempt key={props.src} {...props} />;
}

function Attempt({ src, sharper = src, eager, fallback }: PhotoProps): ReactNode {
  const [state, setState] = useState<'loading' | 'loaded' | 'soft' | 'dead'>('loading');
  if (state === 'dead') return fallback;

  const show = (image: HTMLImageElement): void =>
    setState(sharper !== src && looksSoft(image) ? 'soft' : 'loaded');

  // An image in a server's HTML may have loaded or failed before React was there to listen.
  function catchUp(image: HTMLImageElement | null): void {
    if (state !== 'loading' || !image?.complete || !image.currentSrc) return;
    if (image.naturalWidth > 0) show(image);
    else setState('dead');
  }

  return (
    <>
      <Image
        ref={catchUp}
        alt=""
        loading={eager ? 'eager' : 'lazy'}
        referrerPolicy="no-referrer"
        src={src}
        data-loaded={state !== 'loading'}
        onLoad={({ currentTarget }) => show(currentTarget)}
        onError={() => setState('dead')}
      />
      {state === 'soft' && (
        // Hidden until it is whole: its first scans are coarser than the small copy.
        <Image
          alt=""
          hidden
          fetchPriority="low"
          src={sharper}
          onLoad={({ currentTarget }) => currentTarget.removeAttribute('hidden')}
        />
      )}
    </>
  );
}
