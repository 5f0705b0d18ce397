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

interface PhotoProps {
  src: string;
  eager?: boolean;
}

/** A photo over its parent, whose own content stands in while the photo is slow or if it is dead. */
export function Photo(props: PhotoProps): ReactNode {
  return <Attempt key={props.src} {...props} />;
}

function Attempt({ src, eager }: PhotoProps): ReactNode {
  const [state, setState] = useState<'loading' | 'loaded' | 'dead'>('loading');
  if (state === 'dead') return null;

  // An image in a server's HTML may have loaded or failed before React was there to listen.
  function catchUp(image: HTMLImageElement | null): void {
    if (image?.complete && image.currentSrc) setState(image.naturalWidth > 0 ? 'loaded' : 'dead');
  }

  return (
    <Image
      ref={catchUp}
      alt=""
      loading={eager ? 'eager' : 'lazy'}
      referrerPolicy="no-referrer"
      src={src}
      data-loaded={state === 'loaded'}
      onLoad={() => setState('loaded')}
      onError={() => setState('dead')}
    />
  );
}
