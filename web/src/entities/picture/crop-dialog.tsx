import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import Slider from '@mui/material/Slider';
import Typography from '@mui/material/Typography';
import { ZoomIn, ZoomOut } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import Cropper, { type Area } from 'react-easy-crop';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';
import { cropPicture } from './crop-picture';
import { ASPECTS, type PictureKind } from './picture-rules';

const MOST_ZOOM = 4;
const ZOOM_STEP = 0.05;

/** The part of each side that shows wherever the picture does. */
const ALWAYS_SHOWN: Record<PictureKind, number> = { cover: 0.75, club: 1, face: 1 };

const STAGE = {
  position: 'relative',
  width: '100%',
  maxHeight: 'max(180px, 50svh)',
  overflow: 'hidden',
  borderRadius: RADIUS.surface,
  // As it will be around the picture, and behind any transparent part.
  bgcolor: 'common.white',
  '.reactEasyCrop_CropArea:focus-visible': {
    outline: '3px solid #000',
    outlineOffset: -3,
    border: '5px solid #fff',
  },
};

/** What the site shows of each kind. */
const FRAMES: Record<PictureKind, object> = {
  cover: {
    '&::after': {
      content: '""',
      position: 'absolute',
      inset: '12.5%',
      border: '1.5px dashed #fff',
      borderRadius: RADIUS.control,
      filter: 'drop-shadow(0 0 1px #000)',
    },
  },
  club: { borderRadius: '24%' },
  face: { borderRadius: '50%' },
};

interface Props {
  image: HTMLImageElement;
  kind: PictureKind;
  onCropped: (picture: Blob) => void;
  onFailure: (error: unknown) => void;
  onClose: () => void;
}

export default function CropDialog(props: Props): ReactNode {
  const { image, kind, onCropped, onFailure, onClose } = props;
  const { t, locale } = useLanguage();
  const hintId = useId();
  const [crop, setCrop] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [area, setArea] = useState<Area>();
  const confirm = useAction(async (part: Area) => {
    onCropped(await cropPicture(image, part));
  }, onFailure);

  const shape = image.naturalWidth / image.naturalHeight;
  // Far enough out for the whole of a poster or a wide logo. On a step, so that 100% is one too.
  const fit = Math.min(shape / ASPECTS[kind], ASPECTS[kind] / shape) * ALWAYS_SHOWN[kind];
  const leastZoom = Math.max(1, Math.floor(fit / ZOOM_STEP)) * ZOOM_STEP;

  function dismiss(_: unknown, reason: string): void {
    // A drag of the picture often ends outside the dialog.
    if (reason !== 'backdropClick' && !confirm.busy) onClose();
  }

  return (
    <Dialog open onClose={dismiss} maxWidth={kind === 'cover' ? 'sm' : 'xs'} fullWidth>
      <DialogTitle>{t('picture.crop.title')}</DialogTitle>
      <DialogContent sx={{ pb: 2 }}>
        <Box
          sx={[
            STAGE,
            { aspectRatio: shape < 1 ? 1 : ASPECTS[kind], '.reactEasyCrop_CropArea': FRAMES[kind] },
          ]}
        >
          <Cropper
            image={image.src}
            aspect={ASPECTS[kind]}
            crop={crop}
            zoom={zoom}
            minZoom={leastZoom}
            maxZoom={MOST_ZOOM}
            restrictPosition={zoom >= 1}
            showGrid={false}
            keyboardStep={12}
            cropperProps={{
              role: 'application',
              'aria-label': t('picture.crop.area'),
              'aria-describedby': hintId,
            }}
            onCropChange={setCrop}
            onZoomChange={setZoom}
            onCropAreaChange={(_, pixels) => setArea(pixels)}
          />
        </Box>
        <Box
          sx={{ display: 'flex', alignItems: 'center', gap: 2.5, my: 1, color: 'action.active' }}
        >
          <ZoomOut size={20} />
          <Slider
            aria-label={t('picture.crop.zoom')}
            getAriaValueText={(value) => value.toLocaleString(locale, { style: 'percent' })}
            value={zoom}
            min={leastZoom}
            max={MOST_ZOOM}
            step={ZOOM_STEP}
            shiftStep={0.5}
            onChange={(_, value) => setZoom(value)}
            sx={{ py: 2.5 }}
          />
          <ZoomIn size={20} />
        </Box>
        <Typography id={hintId} variant="body2" color="textSecondary">
          {t('picture.crop.hint')} {kind === 'cover' && t('picture.crop.coverHint')}
        </Typography>
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" disabled={confirm.busy} onClick={onClose}>
          {t('layout.cancel')}
        </Button>
        <Button
          variant="contained"
          disabled={!area}
          loading={confirm.busy}
          onClick={() => area && confirm.run(area)}
        >
          {t('picture.crop.confirm')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
