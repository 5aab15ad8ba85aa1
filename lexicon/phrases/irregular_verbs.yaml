# The past forms of verbs that a move's trigger may start with.
bear: bore borne
beat: beat beaten
become: became
begin: began begun
bend: bent
bind: bound
bite: bit bitten
bleed: bled
blow: blew blown
break: broke broken
bring: brought
build: built
burn: burned burnt
buy: bought
cast: cast
catch: caught
choose: chose chosen
cling: clung
come: came
creep: crept
cut: cut
deal: dealt
dig: dug
dive: dived dove
do: did done
draw: drew drawn
dream: dreamed dreamt
drink: drank drunk
drive: drove driven
eat: ate eaten
fall: fell fallen
feed: fed
feel: felt
fight: fought
find: found
flee: fled
fling: flung
fly: flew flown
get: got
give: gave given
go: went gone
hang: hung
have: had
hear: heard
hide: hid hidden
hit: hit
hold: held
keep: kept
kneel: knelt
lay: laid
lead: led
leap: leaped leapt
leave: left
lend: lent
let: let
lie: lay lied lying
light: lit
lose: lost
make: made
meet: met
pay: paid
put: put
read: read
ride: rode ridden
ring: rang rung
rise: rose risen
run: ran
say: said
see: saw seen
seek: sought
sell: sold
send: sent
set: set
shake: shook shaken
shed: shed
shoot: shot
sing: sang sung
sink: sank sunk
sit: sat
slay: slew slain
sleep: slept
slide: slid
sneak: sneaked snuck
speak: spoke spoken
spend: spent
spill: spilled spilt
spin: spun
stand: stood
steal: stole stolen
stick: stuck
strike: struck
swear: swore sworn
swim: swam swum
swing: swung
take: took taken
teach: taught
tear: tore torn
tell: told
think: thought
throw: threw thrown
tread: trod
wake: woke woken
wear: wore worn
weave: wove woven
win: won
write: wrote written
