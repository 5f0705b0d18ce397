import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { HAIRLINE, RADIUS } from '@/theme/tokens';
import { FRAME_HEIGHT } from './frame-html';

const FILLS = { position: 'absolute', inset: 0, width: '100%', height: '100%', border: 0 } as const;

/** The embed as it is now. It loads anew whenever its panel is shown, as dates may have been added. */
export function EmbedPreview({ path }: { path: string }): ReactNode {
  const { t } = useLanguage();
  const box = useRef<HTMLElement>(null);
  const [shownAt, setShownAt] = useState<number>();
  const [loaded, setLoaded] = useState<string>();

  useEffect(() => {
    // A hidden panel stays mounted, and has no width.
    const observer = new ResizeObserver(([entry]) => {
      const now = Date.now();
      setShownAt((since) => (entry?.contentRect.width ? (since ?? now) : undefined));
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  // An address of its own gets past the minute for which the page is cached.
  const src =
    shownAt === undefined ? null : `${path}${path.includes('?') ? '&' : '?'}at=${shownAt}`;
  return (
    <Box
      ref={box}
      sx={{
        position: 'relative',
        height: FRAME_HEIGHT,
        overflow: 'hidden',
        border: HAIRLINE,
        borderRadius: RADIUS.surface,
      }}
    >
      {src && (
        <iframe
          // A new frame, because a change of address would add a step to the browser's Back.
          key={src}
          src={src}
          title={t('clubShare.website.preview')}
          onLoad={() => setLoaded(src)}
          style={{ ...FILLS, opacity: loaded === src ? 1 : 0 }}
        />
      )}
      {loaded !== src && (
        <Box sx={{ display: 'grid', gap: 1.5, p: 2 }}>
          {[32, 72, 72, 72].map((height, row) => (
            <Skeleton key={row} variant="rounded" height={height} />
          ))}
        </Box>
      )}
    </Box>
  );
}
