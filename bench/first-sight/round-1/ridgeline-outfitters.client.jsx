import {
  AppBar,
  Badge,
  Box,
  Button,
  Card,
  CardActionArea,
  CardContent,
  CardMedia,
  Container,
  Drawer,
  FormControl,
  FormHelperText,
  IconButton,
  InputLabel,
  ListItemText,
  MenuItem,
  Select,
  Skeleton,
  Snackbar,
  Stack,
  SvgIcon,
  TextField,
  ToggleButton,
  ToggleButtonGroup,
  Toolbar,
  Typography,
} from "@mui/material";
import { useState } from "react";
import { BrowserRouter, Route, Routes, useNavigate, useParams } from "react-router-dom";
import { post } from "../kit/browser.js";
import { mount, useJson } from "../kit/react.js";

function Gear() {
  const [items] = useJson("/api/v2/items");
  const go = useNavigate();
  return (
    <Stack direction="row" gap={3}>
      {items?.map((item) => (
        <Card key={item.id}>
          <CardActionArea onClick={() => go(`/gear/${item.id}`)}>
            <CardMedia image="/assets/photo.svg" sx={{ width: 260, height: 260 }} />
            <CardContent>
              <Typography variant="h6" component="div">
                {item.name}
              </Typography>
              ${item.price}
            </CardContent>
          </CardActionArea>
        </Card>
      ))}
    </Stack>
  );
}

function Item({ onAdded }) {
  const [item] = useJson(`/api/v2/items/${useParams().id}`);
  const [colour, setColour] = useState(null);
  const [size, setSize] = useState("");
  const [tried, setTried] = useState(false);
  if (!item) return <Skeleton height={400} />;
  const add = () =>
    colour && size ? post("/api/v2/bag/lines", { id: item.id, colour, size }).then(onAdded) : setTried(true);
  return (
    <Stack direction="row" gap={6}>
      <CardMedia image="/assets/photo.svg" sx={{ width: 480, height: 480 }} />
      <Stack gap={2} width={360}>
        <Typography variant="h4">{item.name}</Typography>
        <Typography variant="h6">${item.price}.00</Typography>
        <Typography>Colour</Typography>
        <ToggleButtonGroup exclusive value={colour} onChange={(_, value) => setColour(value)}>
          {item.options.colour.map((value) => (
            <ToggleButton key={value} value={value} disabled={item.soldOut.includes(value)}>
              {value}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
        <FormControl error={tried && !size}>
          <InputLabel id="size">Size</InputLabel>
          <Select labelId="size" label="Size" value={size} onChange={(event) => setSize(event.target.value)}>
            {item.options.size.map((value) => (
              <MenuItem key={value} value={value} disabled={item.soldOut.includes(value)}>
                {value}
              </MenuItem>
            ))}
          </Select>
        </FormControl>
        {tried && !(colour && size) && <FormHelperText error>Pick a colour and a size first</FormHelperText>}
        <Button variant="contained" size="large" onClick={add}>
          Add to bag
        </Button>
        <Button>Save for later</Button>
      </Stack>
    </Stack>
  );
}

function Shipping() {
  const [bag] = useJson("/api/v2/session");
  if (!bag?.count) return null;
  return (
    <Stack gap={2} width={480}>
      <Typography variant="h5">Where is it going?</Typography>
      {["Full name", "Street", "City", "ZIP code", "Phone"].map((label) => (
        <TextField key={label} label={label} required />
      ))}
      <Typography>Total ${bag.total}.00</Typography>
      <Button variant="contained" onClick={() => post("/api/v2/session")}>
        Pay now
      </Button>
    </Stack>
  );
}

function App() {
  const [bag, setBag] = useJson("/api/v2/bag");
  const [isOpen, setOpen] = useState(false);
  const [isToastShown, setToast] = useState(false);
  const go = useNavigate();
  return (
    <>
      <AppBar position="static">
        <Toolbar>
          <Button color="inherit" onClick={() => go("/")}>
            Ridgeline
          </Button>
          <Button color="inherit" onClick={() => go("/gear")}>
            Gear
          </Button>
          <Box flex={1} />
          <IconButton color="inherit" aria-label="open bag" onClick={() => setOpen(true)}>
            <Badge badgeContent={bag?.count} color="error">
              <SvgIcon>
                <path d="M5 8h3a4 4 0 0 1 8 0h3v13H5z" />
              </SvgIcon>
            </Badge>
          </IconButton>
        </Toolbar>
      </AppBar>
      <Container sx={{ py: 4 }}>
        <Routes>
          <Route
            path="/"
            element={
              <>
                <Typography variant="h2">Weather is no excuse.</Typography>
                <Button variant="outlined" onClick={() => go("/gear")}>
                  Explore the range
                </Button>
              </>
            }
          />
          <Route path="/gear" element={<Gear />} />
          <Route
            path="/gear/:id"
            element={
              <Item
                onAdded={(next) => {
                  setBag(next);
                  setToast(true);
                }}
              />
            }
          />
          <Route path="/shipping" element={<Shipping />} />
        </Routes>
      </Container>
      <Snackbar open={isToastShown} autoHideDuration={2000} onClose={() => setToast(false)} message="Nice choice!" />
      <Drawer anchor="right" open={isOpen} onClose={() => setOpen(false)}>
        <Box p={3} width={340}>
          <Typography variant="h6">Your bag</Typography>
          {bag?.lines.map((line) => (
            <ListItemText
              key={line.variant}
              primary={line.name}
              secondary={`${line.variant} · ${line.quantity} × $${line.price}`}
            />
          ))}
          <Button
            fullWidth
            variant="contained"
            disabled={!bag?.count}
            onClick={() => {
              setOpen(false);
              go("/shipping");
            }}
          >
            Secure checkout
          </Button>
        </Box>
      </Drawer>
    </>
  );
}
mount(
  <BrowserRouter>
    <App />
  </BrowserRouter>,
);
