import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { categoryArt } from '@/entities/category/category-art';
import { useLanguage } from '@/locales/use-language';
import { DISPLAY_FONT } from '@/theme/typography';
import { backdrop } from '@/ui/art/backdrop';
import { Collage, type Spot } from '@/ui/art/collage';
import type { Slide } from './slides';

const CAPTIONS = ['first', 'second', 'third'] as const;
const LEAD: readonly Spot[] = [[50, 50, 88, -6]];

const CONFETTI: readonly Spot[] = [
  [19, 19, 17, -10],
  [83, 17, 23, 14],
  [50, 86, 19, -12],
];

const Fan = styled('div')({ position: 'absolute', inset: 0, containerType: 'size' });

// Measured in em, so that the font size scales the whole card to the room there is.
const Invitation = styled('div')(({ theme }) => ({
  position: 'absolute',
  top: '50%',
  left: '50%',
  width: '10em',
  padding: '0.45em',
  borderRadius: '1.1em',
  boxShadow: '0 1em 2.2em -0.6em rgb(20 5 45 / 0.55)',
  color: theme.vars.palette.text.primary,
  backgroundColor: theme.vars.palette.background.paper,
  font: `700 min(5.3cqh, 3.4cqw) / 1.2 ${DISPLAY_FONT}`,
  textAlign: 'center',
  '&:nth-of-type(1)': { translate: '-136% -32%', rotate: '-9deg', scale: '0.9' },
  '&:nth-of-type(2)': { translate: '36% -32%', rotate: '9deg', scale: '0.9' },
  '&:nth-of-type(3)': { translate: '-50% -62%', rotate: '-1deg', scale: '1.05' },
  '> div': { position: 'relative', aspectRatio: '1 / 1.08', borderRadius: '0.7em' },
  '> p': { margin: '0.65em 0 0.35em' },
}));

/** The hero's artwork: three invitations held like a hand of cards, white in any theme. */
export function InvitationFan({ slide, eager }: { slide: Slide; eager: boolean }): ReactNode {
  const { t } = useLanguage();
  const captions = CAPTIONS.map((place) => t(`home.hero.${slide.name}.invitations.${place}`));
  return (
    <Fan aria-hidden data-theme="light">
      {slide.categories.map((category, index) => {
        const { hue, emoji } = categoryArt(category);
        return (
          <Invitation key={category}>
            <div style={{ background: backdrop(hue) }}>
              <Collage emoji={emoji} spots={LEAD} eager={eager} />
            </div>
            <p>{captions[index]}</p>
          </Invitation>
        );
      })}
      <Collage emoji={slide.confetti} spots={CONFETTI} eager={eager} />
    </Fan>
  );
}
