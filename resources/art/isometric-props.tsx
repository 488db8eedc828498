<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="isometric-props" tilewidth="160" tileheight="152" tilecount="111" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="attachments" value="97 14 50 glow"/>
   <property name="box_x" type="float" value="3"/>
   <property name="box_y" type="float" value="2"/>
   <property name="box_z" type="int" value="50"/>
   <property name="name" value="Cottage x"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="80" height="90" source="isometric-props/cottage-x.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="attachments" value="98 16 52 glow"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="3"/>
   <property name="box_z" type="int" value="50"/>
   <property name="name" value="Cottage y"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="80" height="90" source="isometric-props/cottage-y.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="attachments" value="99 14 64 glow"/>
   <property name="box_x" type="float" value="4"/>
   <property name="box_y" type="float" value="3"/>
   <property name="box_z" type="int" value="56"/>
   <property name="name" value="House x"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="112" height="112" source="isometric-props/house-x.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="attachments" value="100 14 66 glow"/>
   <property name="box_x" type="float" value="3"/>
   <property name="box_y" type="float" value="4"/>
   <property name="box_z" type="int" value="56"/>
   <property name="name" value="House y"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="112" height="112" source="isometric-props/house-y.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="attachments" value="101 14 64 glow"/>
   <property name="box_x" type="float" value="3"/>
   <property name="box_y" type="float" value="3"/>
   <property name="box_z" type="int" value="78"/>
   <property name="name" value="Town house x"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="96" height="126" source="isometric-props/town-house-x.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="attachments" value="102 14 64 glow"/>
   <property name="box_x" type="float" value="3"/>
   <property name="box_y" type="float" value="3"/>
   <property name="box_z" type="int" value="78"/>
   <property name="name" value="Town house y"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="96" height="126" source="isometric-props/town-house-y.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="attachments" value="103 13 64 glow"/>
   <property name="box_x" type="float" value="5"/>
   <property name="box_y" type="float" value="3"/>
   <property name="box_z" type="int" value="78"/>
   <property name="name" value="Inn x"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="128" height="142" source="isometric-props/inn-x.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="attachments" value="104 14 65 glow"/>
   <property name="box_x" type="float" value="3"/>
   <property name="box_y" type="float" value="5"/>
   <property name="box_z" type="int" value="78"/>
   <property name="name" value="Inn y"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="128" height="142" source="isometric-props/inn-y.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="attachments" value="105 29 69 glow"/>
   <property name="box_x" type="float" value="6"/>
   <property name="box_y" type="float" value="4"/>
   <property name="box_z" type="int" value="56"/>
   <property name="name" value="Station x"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="160" height="136" source="isometric-props/station-x.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="attachments" value="106 14 69 glow"/>
   <property name="box_x" type="float" value="4"/>
   <property name="box_y" type="float" value="6"/>
   <property name="box_z" type="int" value="56"/>
   <property name="name" value="Station y"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="160" height="136" source="isometric-props/station-y.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="attachments" value="107 15 92 glow"/>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="2"/>
   <property name="box_z" type="int" value="120"/>
   <property name="name" value="Tower"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="64" height="152" source="isometric-props/tower.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="box_offset_y" type="int" value="-3"/>
   <property name="box_x" type="float" value="0.75"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="55"/>
   <property name="name" value="Oak"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="48" height="64" source="isometric-props/oak.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="box_offset_y" type="int" value="-3"/>
   <property name="box_x" type="float" value="0.75"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="55"/>
   <property name="name" value="Maple"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="48" height="64" source="isometric-props/maple.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="box_offset_y" type="int" value="-3"/>
   <property name="box_x" type="float" value="0.5"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="41"/>
   <property name="name" value="Apple tree"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="36" height="48" source="isometric-props/apple-tree.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="box_offset_y" type="int" value="-3"/>
   <property name="box_x" type="float" value="0.5"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="41"/>
   <property name="name" value="Cherry tree"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="36" height="48" source="isometric-props/cherry-tree.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="box_offset_y" type="int" value="-3"/>
   <property name="box_x" type="float" value="0.5"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="53"/>
   <property name="name" value="Pine"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="36" height="60" source="isometric-props/pine.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="box_offset_y" type="int" value="-2"/>
   <property name="box_x" type="float" value="0.5"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="44"/>
   <property name="name" value="Young pine"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="30" height="50" source="isometric-props/young-pine.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="box_x" type="float" value="0.75"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Bush"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="24" height="22" source="isometric-props/bush.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="box_x" type="float" value="0.75"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Rose bush"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="24" height="22" source="isometric-props/rose-bush.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="box_offset_y" type="int" value="-1"/>
   <property name="box_x" type="float" value="0.75"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="18"/>
   <property name="name" value="Boulder"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="28" height="25" source="isometric-props/boulder.png"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="attachments" value="108 4 5 glow"/>
   <property name="box_offset_y" type="int" value="-3"/>
   <property name="box_x" type="float" value="0.25"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="35"/>
   <property name="name" value="Lamp"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="14" height="40" source="isometric-props/lamp.png"/>
 </tile>
 <tile id="21">
  <properties>
   <property name="box_offset_y" type="int" value="-3"/>
   <property name="box_x" type="float" value="0.25"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="17"/>
   <property name="name" value="Sign"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="18" height="22" source="isometric-props/sign.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="box_offset_y" type="int" value="-1"/>
   <property name="box_x" type="float" value="0.5"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="17"/>
   <property name="name" value="Barrel"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="16" height="22" source="isometric-props/barrel.png"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="box_offset_y" type="int" value="-3"/>
   <property name="box_x" type="float" value="0.25"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="35"/>
   <property name="name" value="Flag"/>
  </properties>
  <image width="32" height="40" source="isometric-props/flag.png"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="box_x" type="float" value="0.75"/>
   <property name="box_y" type="float" value="0.75"/>
   <property name="box_z" type="int" value="12"/>
   <property name="name" value="Crate"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="24" height="24" source="isometric-props/crate.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="2"/>
   <property name="box_z" type="int" value="26"/>
   <property name="name" value="Fountain"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="64" height="58" source="isometric-props/fountain.png"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="34"/>
   <property name="name" value="Stall x"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="48" height="58" source="isometric-props/stall-x.png"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="2"/>
   <property name="box_z" type="int" value="34"/>
   <property name="name" value="Stall y"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="48" height="58" source="isometric-props/stall-y.png"/>
 </tile>
 <tile id="28">
  <properties>
   <property name="box_x" type="float" value="1.5"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="14"/>
   <property name="name" value="Bench x"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="32" height="30" source="isometric-props/bench-x.png"/>
 </tile>
 <tile id="29">
  <properties>
   <property name="box_x" type="float" value="0.5"/>
   <property name="box_y" type="float" value="1.5"/>
   <property name="box_z" type="int" value="14"/>
   <property name="name" value="Bench y"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="32" height="30" source="isometric-props/bench-y.png"/>
 </tile>
 <tile id="30">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="0.125"/>
   <property name="box_z" type="int" value="12"/>
   <property name="name" value="Fence x"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="18" height="21" source="isometric-props/fence-x.png"/>
 </tile>
 <tile id="31">
  <properties>
   <property name="box_x" type="float" value="0.125"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="12"/>
   <property name="name" value="Fence y"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="18" height="21" source="isometric-props/fence-y.png"/>
 </tile>
 <tile id="32">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Grass block"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="isometric-props/grass-block.png"/>
 </tile>
 <tile id="33">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Stone block"/>
   <property name="parts" value="stair_support 0 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="32" height="32" source="isometric-props/stone-block.png"/>
 </tile>
 <tile id="34">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Ramp north west"/>
  </properties>
  <image width="32" height="32" source="isometric-props/ramp-north-west.png"/>
 </tile>
 <tile id="35">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Ramp north east"/>
  </properties>
  <image width="32" height="32" source="isometric-props/ramp-north-east.png"/>
 </tile>
 <tile id="36">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Ramp south east"/>
  </properties>
  <image width="32" height="32" source="isometric-props/ramp-south-east.png"/>
 </tile>
 <tile id="37">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Ramp south west"/>
  </properties>
  <image width="32" height="32" source="isometric-props/ramp-south-west.png"/>
 </tile>
 <tile id="38">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Upper ramp north west"/>
  </properties>
  <image width="32" height="48" source="isometric-props/upper-ramp-north-west.png"/>
 </tile>
 <tile id="39">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Upper ramp north east"/>
  </properties>
  <image width="32" height="48" source="isometric-props/upper-ramp-north-east.png"/>
 </tile>
 <tile id="40">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Upper ramp south east"/>
  </properties>
  <image width="32" height="48" source="isometric-props/upper-ramp-south-east.png"/>
 </tile>
 <tile id="41">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Upper ramp south west"/>
  </properties>
  <image width="32" height="48" source="isometric-props/upper-ramp-south-west.png"/>
 </tile>
 <tile id="42">
  <properties>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Long ramp north west"/>
   <property name="parts" value="gentle_nw 0 0"/>
  </properties>
  <image width="48" height="40" source="isometric-props/long-ramp-north-west.png"/>
 </tile>
 <tile id="43">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="2"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Long ramp north east"/>
   <property name="parts" value="gentle_ne 0 0"/>
  </properties>
  <image width="48" height="40" source="isometric-props/long-ramp-north-east.png"/>
 </tile>
 <tile id="44">
  <properties>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Long ramp south east"/>
   <property name="parts" value="gentle_se 0 0"/>
  </properties>
  <image width="48" height="40" source="isometric-props/long-ramp-south-east.png"/>
 </tile>
 <tile id="45">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="2"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Long ramp south west"/>
   <property name="parts" value="gentle_sw 0 0"/>
  </properties>
  <image width="48" height="40" source="isometric-props/long-ramp-south-west.png"/>
 </tile>
 <tile id="46">
  <properties>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Upper long ramp north west"/>
  </properties>
  <image width="48" height="56" source="isometric-props/upper-long-ramp-north-west.png"/>
 </tile>
 <tile id="47">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="2"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Upper long ramp north east"/>
  </properties>
  <image width="48" height="56" source="isometric-props/upper-long-ramp-north-east.png"/>
 </tile>
 <tile id="48">
  <properties>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Upper long ramp south east"/>
  </properties>
  <image width="48" height="56" source="isometric-props/upper-long-ramp-south-east.png"/>
 </tile>
 <tile id="49">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="2"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Upper long ramp south west"/>
  </properties>
  <image width="48" height="56" source="isometric-props/upper-long-ramp-south-west.png"/>
 </tile>
 <tile id="50">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Grass ramp north west"/>
  </properties>
  <image width="32" height="32" source="isometric-props/grass-ramp-north-west.png"/>
 </tile>
 <tile id="51">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Grass ramp north east"/>
  </properties>
  <image width="32" height="32" source="isometric-props/grass-ramp-north-east.png"/>
 </tile>
 <tile id="52">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Grass ramp south east"/>
  </properties>
  <image width="32" height="32" source="isometric-props/grass-ramp-south-east.png"/>
 </tile>
 <tile id="53">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Grass ramp south west"/>
  </properties>
  <image width="32" height="32" source="isometric-props/grass-ramp-south-west.png"/>
 </tile>
 <tile id="54">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Stairs north west"/>
   <property name="parts" value="steep_nw 0 0"/>
  </properties>
  <image width="32" height="32" source="isometric-props/stairs-north-west.png"/>
 </tile>
 <tile id="55">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Stairs north east"/>
   <property name="parts" value="steep_ne 0 0"/>
  </properties>
  <image width="32" height="32" source="isometric-props/stairs-north-east.png"/>
 </tile>
 <tile id="56">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Stairs south east"/>
  </properties>
  <image width="32" height="32" source="isometric-props/stairs-south-east.png"/>
 </tile>
 <tile id="57">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Stairs south west"/>
  </properties>
  <image width="32" height="32" source="isometric-props/stairs-south-west.png"/>
 </tile>
 <tile id="58">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Upper stairs north west"/>
  </properties>
  <image width="32" height="48" source="isometric-props/upper-stairs-north-west.png"/>
 </tile>
 <tile id="59">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Upper stairs north east"/>
  </properties>
  <image width="32" height="48" source="isometric-props/upper-stairs-north-east.png"/>
 </tile>
 <tile id="60">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Upper stairs south east"/>
  </properties>
  <image width="32" height="48" source="isometric-props/upper-stairs-south-east.png"/>
 </tile>
 <tile id="61">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Upper stairs south west"/>
  </properties>
  <image width="32" height="48" source="isometric-props/upper-stairs-south-west.png"/>
 </tile>
 <tile id="62">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="4"/>
   <property name="name" value="Bridge deck x"/>
   <property name="parts" value="beam_x 0 0"/>
  </properties>
  <image width="32" height="20" source="isometric-props/bridge-deck-x.png"/>
 </tile>
 <tile id="63">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="4"/>
   <property name="name" value="Bridge deck y"/>
   <property name="parts" value="beam_y 0 0"/>
  </properties>
  <image width="32" height="20" source="isometric-props/bridge-deck-y.png"/>
 </tile>
 <tile id="64">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="0.125"/>
   <property name="box_z" type="int" value="12"/>
   <property name="name" value="Bridge rail x"/>
   <property name="parts" value="rail_x 0 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="18" height="21" source="isometric-props/bridge-rail-x.png"/>
 </tile>
 <tile id="65">
  <properties>
   <property name="box_x" type="float" value="0.125"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="12"/>
   <property name="name" value="Bridge rail y"/>
   <property name="parts" value="rail_y 0 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="18" height="21" source="isometric-props/bridge-rail-y.png"/>
 </tile>
 <tile id="66">
  <properties>
   <property name="box_x" type="float" value="0.5"/>
   <property name="box_y" type="float" value="2"/>
   <property name="box_z" type="int" value="28"/>
   <property name="name" value="Bridge pier x"/>
   <property name="parts" value="pier_x 0 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="40" height="48" source="isometric-props/bridge-pier-x.png"/>
 </tile>
 <tile id="67">
  <properties>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="28"/>
   <property name="name" value="Bridge pier y"/>
   <property name="parts" value="pier_y 0 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="40" height="48" source="isometric-props/bridge-pier-y.png"/>
 </tile>
 <tile id="68">
  <properties>
   <property name="box_x" type="float" value="0.25"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="10"/>
   <property name="name" value="Daisies"/>
  </properties>
  <image width="16" height="16" source="isometric-props/daisies.png"/>
 </tile>
 <tile id="69">
  <properties>
   <property name="box_x" type="float" value="0.25"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="10"/>
   <property name="name" value="Pinks"/>
  </properties>
  <image width="16" height="16" source="isometric-props/pinks.png"/>
 </tile>
 <tile id="70">
  <properties>
   <property name="box_x" type="float" value="0.25"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="10"/>
   <property name="name" value="Bluebells"/>
  </properties>
  <image width="16" height="16" source="isometric-props/bluebells.png"/>
 </tile>
 <tile id="71">
  <properties>
   <property name="box_x" type="float" value="0.25"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="10"/>
   <property name="name" value="Tuft"/>
  </properties>
  <image width="16" height="16" source="isometric-props/tuft.png"/>
 </tile>
 <tile id="72">
  <properties>
   <property name="box_x" type="float" value="0.25"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="10"/>
   <property name="name" value="Mushrooms"/>
  </properties>
  <image width="16" height="16" source="isometric-props/mushrooms.png"/>
 </tile>
 <tile id="73">
  <properties>
   <property name="box_x" type="float" value="0.25"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="10"/>
   <property name="name" value="Reeds"/>
  </properties>
  <image width="16" height="16" source="isometric-props/reeds.png"/>
 </tile>
 <tile id="74">
  <properties>
   <property name="box_x" type="float" value="0.25"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="10"/>
   <property name="name" value="Lily pads"/>
  </properties>
  <image width="16" height="16" source="isometric-props/lily-pads.png"/>
 </tile>
 <tile id="75">
  <properties>
   <property name="box_x" type="float" value="0.25"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="10"/>
   <property name="name" value="Pumpkin"/>
  </properties>
  <image width="16" height="16" source="isometric-props/pumpkin.png"/>
 </tile>
 <tile id="76">
  <properties>
   <property name="box_x" type="float" value="0.25"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="10"/>
   <property name="name" value="Cabbage"/>
  </properties>
  <image width="16" height="16" source="isometric-props/cabbage.png"/>
 </tile>
 <tile id="77">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Cliff"/>
   <property name="parts" value="cliff 0 0"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="32" height="48" source="isometric-props/cliff.png"/>
 </tile>
 <tile id="78">
  <properties>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="1.5"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Incline north west"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="56" height="44" source="isometric-props/incline-north-west.png"/>
 </tile>
 <tile id="79">
  <properties>
   <property name="box_x" type="float" value="1.5"/>
   <property name="box_y" type="float" value="2"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Incline north east"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="56" height="44" source="isometric-props/incline-north-east.png"/>
 </tile>
 <tile id="80">
  <properties>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="1.5"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Incline south east"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="56" height="44" source="isometric-props/incline-south-east.png"/>
 </tile>
 <tile id="81">
  <properties>
   <property name="box_x" type="float" value="1.5"/>
   <property name="box_y" type="float" value="2"/>
   <property name="box_z" type="int" value="16"/>
   <property name="name" value="Incline south west"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="56" height="44" source="isometric-props/incline-south-west.png"/>
 </tile>
 <tile id="82">
  <properties>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="1.5"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Upper incline north west"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="56" height="60" source="isometric-props/upper-incline-north-west.png"/>
 </tile>
 <tile id="83">
  <properties>
   <property name="box_x" type="float" value="1.5"/>
   <property name="box_y" type="float" value="2"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Upper incline north east"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="56" height="60" source="isometric-props/upper-incline-north-east.png"/>
 </tile>
 <tile id="84">
  <properties>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="1.5"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Upper incline south east"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="56" height="60" source="isometric-props/upper-incline-south-east.png"/>
 </tile>
 <tile id="85">
  <properties>
   <property name="box_x" type="float" value="1.5"/>
   <property name="box_y" type="float" value="2"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Upper incline south west"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="56" height="60" source="isometric-props/upper-incline-south-west.png"/>
 </tile>
 <tile id="86">
  <properties>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="1.5"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Viaduct x"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="56" height="60" source="isometric-props/viaduct-x.png"/>
 </tile>
 <tile id="87">
  <properties>
   <property name="box_x" type="float" value="1.5"/>
   <property name="box_y" type="float" value="2"/>
   <property name="box_z" type="int" value="32"/>
   <property name="name" value="Viaduct y"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="56" height="60" source="isometric-props/viaduct-y.png"/>
 </tile>
 <tile id="88">
  <properties>
   <property name="box_x" type="float" value="3"/>
   <property name="box_y" type="float" value="1.5"/>
   <property name="box_z" type="int" value="16"/>
   <property name="boxes" value="0 0 0 3 1.5 4; 0 0 4 3 0.125 12; 0 1.375 4 3 0.125 12"/>
   <property name="name" value="Girder bridge x"/>
  </properties>
  <image width="72" height="52" source="isometric-props/girder-bridge-x.png"/>
 </tile>
 <tile id="89">
  <properties>
   <property name="box_x" type="float" value="1.5"/>
   <property name="box_y" type="float" value="3"/>
   <property name="box_z" type="int" value="16"/>
   <property name="boxes" value="0 0 0 1.5 3 4; 0 0 4 0.125 3 12; 1.375 0 4 0.125 3 12"/>
   <property name="name" value="Girder bridge y"/>
  </properties>
  <image width="72" height="52" source="isometric-props/girder-bridge-y.png"/>
 </tile>
 <tile id="90">
  <properties>
   <property name="box_x" type="float" value="0.5"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="12"/>
   <property name="name" value="Buffer stop x"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="24" height="24" source="isometric-props/buffer-stop-x.png"/>
 </tile>
 <tile id="91">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="0.5"/>
   <property name="box_z" type="int" value="12"/>
   <property name="name" value="Buffer stop y"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="24" height="24" source="isometric-props/buffer-stop-y.png"/>
 </tile>
 <tile id="92">
  <properties>
   <property name="attachments" value="109 15 15 glow"/>
   <property name="box_x" type="float" value="0.25"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="40"/>
   <property name="name" value="Signal y"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="20" height="50" source="isometric-props/signal-y.png"/>
 </tile>
 <tile id="93">
  <properties>
   <property name="attachments" value="110 2 15 glow"/>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="0.25"/>
   <property name="box_z" type="int" value="40"/>
   <property name="name" value="Signal x"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="20" height="50" source="isometric-props/signal-x.png"/>
 </tile>
 <tile id="94">
  <properties>
   <property name="box_x" type="float" value="2"/>
   <property name="box_y" type="float" value="1"/>
   <property name="box_z" type="int" value="15"/>
   <property name="name" value="Log pile x"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="48" height="39" source="isometric-props/log-pile-x.png"/>
 </tile>
 <tile id="95">
  <properties>
   <property name="box_x" type="float" value="1"/>
   <property name="box_y" type="float" value="2"/>
   <property name="box_z" type="int" value="15"/>
   <property name="name" value="Log pile y"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="48" height="39" source="isometric-props/log-pile-y.png"/>
 </tile>
 <tile id="96">
  <properties>
   <property name="box_x" type="float" value="1.5"/>
   <property name="box_y" type="float" value="1.5"/>
   <property name="box_z" type="int" value="58"/>
   <property name="name" value="Water tower"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="48" height="82" source="isometric-props/water-tower.png"/>
 </tile>
 <tile id="97">
  <properties>
   <property name="name" value="Cottage x lights"/>
  </properties>
  <image width="50" height="19" source="isometric-props/cottage-x-lights.png"/>
 </tile>
 <tile id="98">
  <properties>
   <property name="name" value="Cottage y lights"/>
  </properties>
  <image width="50" height="17" source="isometric-props/cottage-y-lights.png"/>
 </tile>
 <tile id="99">
  <properties>
   <property name="name" value="House x lights"/>
  </properties>
  <image width="84" height="28" source="isometric-props/house-x-lights.png"/>
 </tile>
 <tile id="100">
  <properties>
   <property name="name" value="House y lights"/>
  </properties>
  <image width="84" height="26" source="isometric-props/house-y-lights.png"/>
 </tile>
 <tile id="101">
  <properties>
   <property name="name" value="Town house x lights"/>
  </properties>
  <image width="68" height="42" source="isometric-props/town-house-x-lights.png"/>
 </tile>
 <tile id="102">
  <properties>
   <property name="name" value="Town house y lights"/>
  </properties>
  <image width="68" height="42" source="isometric-props/town-house-y-lights.png"/>
 </tile>
 <tile id="103">
  <properties>
   <property name="name" value="Inn x lights"/>
  </properties>
  <image width="101" height="58" source="isometric-props/inn-x-lights.png"/>
 </tile>
 <tile id="104">
  <properties>
   <property name="name" value="Inn y lights"/>
  </properties>
  <image width="101" height="57" source="isometric-props/inn-y-lights.png"/>
 </tile>
 <tile id="105">
  <properties>
   <property name="name" value="Station x lights"/>
  </properties>
  <image width="117" height="39" source="isometric-props/station-x-lights.png"/>
 </tile>
 <tile id="106">
  <properties>
   <property name="name" value="Station y lights"/>
  </properties>
  <image width="117" height="39" source="isometric-props/station-y-lights.png"/>
 </tile>
 <tile id="107">
  <properties>
   <property name="name" value="Tower lights"/>
  </properties>
  <image width="34" height="10" source="isometric-props/tower-lights.png"/>
 </tile>
 <tile id="108">
  <properties>
   <property name="name" value="Lamp lights"/>
  </properties>
  <image width="6" height="4" source="isometric-props/lamp-lights.png"/>
 </tile>
 <tile id="109">
  <properties>
   <property name="name" value="Signal y lights"/>
  </properties>
  <image width="3" height="5" source="isometric-props/signal-y-lights.png"/>
 </tile>
 <tile id="110">
  <properties>
   <property name="name" value="Signal x lights"/>
  </properties>
  <image width="3" height="5" source="isometric-props/signal-x-lights.png"/>
 </tile>
</tileset>
