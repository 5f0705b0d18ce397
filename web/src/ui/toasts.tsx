import { useTheme } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Toaster } from 'react-hot-toast';
import { FLOATING_SHADOW, HAIRLINE, HEADER_HEIGHT, RADIUS } from '@/theme/tokens';

/** Toasts drop in under the header, far from the booking bar at the bottom of a phone. */
export function Toasts(): ReactNode {
  const { palette } = useTheme().vars;
  const icon = (primary: string) => ({ primary, secondary: palette.background.paper });
  return (
    <Toaster
      position="top-center"
      containerStyle={{ top: `calc(${HEADER_HEIGHT} + 12px)` }}
      toastOptions={{
        blank: { duration: 4000 },
        custom: { duration: 4000 },
        error: { duration: 4000, iconTheme: icon(palette.error.main) },
        success: { duration: 2000, iconTheme: icon(palette.success.main) },
        loading: { duration: Infinity },
        style: {
          maxWidth: 350,
          padding: '10px 14px',
          overflow: 'hidden',
          border: HAIRLINE,
          borderRadius: RADIUS.surface,
          boxShadow: FLOATING_SHADOW,
          color: palette.text.primary,
          background: palette.background.paper,
          fontSize: '0.9375rem',
          fontWeight: 500,
        },
      }}
    />
  );
}
