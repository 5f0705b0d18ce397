import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { clubUrl, type Club } from '@domain/clubs/club';
import { SITE } from '@domain/site';
import { LOGO } from '@domain/site-settings/logo';
import { clubHue, ClubPicture } from '@/entities/club/club-picture';
import { useLanguage } from '@/locales/use-language';
import { tint } from '@/theme/tokens';
import { DISPLAY_FONT } from '@/theme/typography';
import { QrCode } from '@/ui/qr-code';

/** In CSS pixels: 180 by 250 mm, which leaves a printer its margins on both A4 and Letter. */
export const SHEET = { width: 680, height: 944 } as const;

const Sheet = styled('div')({
  ...SHEET,
  // Or it would inherit its preview's, and outgrow it.
  boxSizing: 'border-box',
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 18,
  padding: 40,
  overflow: 'hidden',
  border: '6px solid',
  borderRadius: 40,
  backgroundColor: '#fff',
  color: '#000',
  fontSize: 24,
  lineHeight: 1.25,
  textAlign: 'center',
  // Or the picture's stand-in, which is a background, would be left out.
  printColorAdjust: 'exact',
  p: { margin: 0, maxWidth: '100%', textWrap: 'balance' },
  // The code gives way to a long name.
  svg: { flex: '0 1 400px', width: 400, minHeight: 240 },
  small: { display: 'block', marginBottom: 4, fontSize: 18 },
});

const NAME = {
  fontFamily: DISPLAY_FONT,
  fontWeight: 700,
  letterSpacing: '-0.02em',
  lineHeight: 1.1,
};

const SIGNATURE = { ...NAME, display: 'flex', alignItems: 'center', gap: 10 };

/** Letters shrink with the root of their number, so that every name takes about the same area. */
const sizeFor = (name: string) => Math.min(72, 330 / Math.sqrt(name.length));

/** Dark on white in either theme. Anyone may see it, so it has the plain address and no invitation. */
export function PosterSheet({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  const address = clubUrl(location.origin, club.id);
  return (
    <Sheet data-theme="light" style={{ borderColor: tint(clubHue(club.id), 'ground') }}>
      <ClubPicture club={club} size={132} eager />
      <p dir="auto" style={{ ...NAME, fontSize: sizeFor(club.name) }}>
        {club.name}
      </p>
      <p>{t('clubShare.poster.line')}</p>
      <QrCode text={address} label={t('clubShare.poster.code', { address })} />
      <p>
        <small>{t('clubShare.poster.scan')}</small>
        <strong>{address.replace(/^https:\/\//, '')}</strong>
      </p>
      {SITE.logo && (
        <p style={SIGNATURE}>
          <img
            src={LOGO.light}
            alt={LOGO.isWide ? SITE.name : ''}
            width={LOGO.width}
            height={LOGO.height}
          />
          {!LOGO.isWide && SITE.name}
        </p>
      )}
    </Sheet>
  );
}
