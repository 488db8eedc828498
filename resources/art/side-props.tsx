<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="side-props" tilewidth="320" tileheight="176" tilecount="21" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <properties>
   <property name="name" value="Oak"/>
  </properties>
  <image width="48" height="56" source="side-props/oak.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="Maple"/>
  </properties>
  <image width="48" height="56" source="side-props/maple.png"/>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="Apple tree"/>
  </properties>
  <image width="36" height="42" source="side-props/apple-tree.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="Cherry tree"/>
  </properties>
  <image width="36" height="42" source="side-props/cherry-tree.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="Pine"/>
  </properties>
  <image width="36" height="54" source="side-props/pine.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="Young pine"/>
  </properties>
  <image width="30" height="45" source="side-props/young-pine.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="Bush"/>
  </properties>
  <image width="24" height="15" source="side-props/bush.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="Rose bush"/>
  </properties>
  <image width="24" height="15" source="side-props/rose-bush.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="Boulder"/>
  </properties>
  <image width="28" height="17" source="side-props/boulder.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="Sign"/>
  </properties>
  <image width="18" height="19" source="side-props/sign.png"/>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="Lamp"/>
  </properties>
  <image width="14" height="37" source="side-props/lamp.png"/>
 </tile>
 <tile id="11" type="crate">
  <properties>
   <property name="name" value="Crate"/>
  </properties>
  <image width="16" height="16" source="side-props/crate.png"/>
 </tile>
 <tile id="12" type="ball">
  <properties>
   <property name="name" value="Ball"/>
  </properties>
  <image width="16" height="16" source="side-props/ball.png"/>
 </tile>
 <tile id="13" type="platform">
  <properties>
   <property name="name" value="Platform"/>
  </properties>
  <image width="48" height="8" source="side-props/platform.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="Checkpoint flag"/>
  </properties>
  <image width="32" height="37" source="side-props/checkpoint-flag.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="Goal flag"/>
  </properties>
  <image width="32" height="37" source="side-props/goal-flag.png"/>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="Door"/>
  </properties>
  <image width="22" height="32" source="side-props/door.png"/>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="Cloud"/>
  </properties>
  <image width="80" height="28" source="side-props/cloud.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="Small cloud"/>
  </properties>
  <image width="48" height="18" source="side-props/small-cloud.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="Mountains"/>
  </properties>
  <image width="320" height="176" source="side-props/mountains.png"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="Hills"/>
  </properties>
  <image width="320" height="112" source="side-props/hills.png"/>
 </tile>
</tileset>
