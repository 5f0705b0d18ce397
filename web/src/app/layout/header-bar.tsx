import { styled } from '@mui/material/styles';
import { HAIRLINE, HEADER_HEIGHT } from '@/theme/tokens';

export const HeaderBar = styled('header')(({ theme }) => ({
  position: 'fixed',
  inset: '0 0 auto',
  zIndex: theme.zIndex.appBar,
  display: 'flex',
  alignItems: 'center',
  height: HEADER_HEIGHT,
  borderBottom: HAIRLINE,
  backgroundColor: theme.alpha(theme.vars.palette.background.default, 0.92),
  backdropFilter: 'blur(16px)',
}));
